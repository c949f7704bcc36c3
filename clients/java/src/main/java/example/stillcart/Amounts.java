package example.stillcart;

import example.stillcart.common.v1.Money;
import java.math.BigDecimal;
import java.util.Set;

/** Reads {@link Money} by ISO 4217, whatever currencies this JVM knows. */
public final class Amounts {
  private static final Set<String> NO_PLACES =
      Set.of("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF".split(" "));

  private Amounts() {}

  /** The number of decimal places in the currency's minor unit. */
  public static int exponent(String currency) {
    return switch (currency) {
      case "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND" -> 3;
      case "CLF", "UYW" -> 4;
      default -> NO_PLACES.contains(currency) ? 0 : 2;
    };
  }

  /** The exact amount in whole units: 1999 is 19.99 in USD and 1999 in JPY. */
  public static BigDecimal toDecimal(Money money) {
    return BigDecimal.valueOf(money.getMinorUnits(), exponent(money.getCurrency()));
  }
}
