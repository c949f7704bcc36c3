import type { Money } from "./gen/stillcart/common/v1/common_pb.js";

// From ISO 4217. Intl will not do: it has the digits that are shown, which for HUF are none.
const EXPONENTS = new Map(
  Object.entries({
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
  }).flatMap(([places, codes]) => codes.split(" ").map((code) => [code, Number(places)] as const)),
);

/** The number of decimal places in the currency's minor unit. */
export function exponent(currency: string): number {
  return EXPONENTS.get(currency) ?? 2;
}

/** The exact amount in whole units: 1999 is "19.99" in USD and "1999" in JPY. */
export function toDecimal({ minorUnits, currency }: Money): string {
  const places = exponent(currency);
  if (places === 0) return `${minorUnits}`;
  const sign = minorUnits < 0n ? "-" : "";
  const digits = `${sign ? -minorUnits : minorUnits}`.padStart(places + 1, "0");
  return `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
