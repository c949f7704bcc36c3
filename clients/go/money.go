package stillcart

import (
	"math/big"

	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
)

// Exponent is the number of decimal places in the currency's minor unit, by ISO 4217. Locale data
// will not do: it has the digits that are shown, which for HUF are none.
func Exponent(currency string) int {
	switch currency {
	case "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG",
		"RWF", "UGX", "UYI", "VND", "VUV", "XAF", "XOF", "XPF":
		return 0
	case "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND":
		return 3
	case "CLF", "UYW":
		return 4
	}
	return 2
}

// Decimal is the exact amount in whole units: 1999 is "19.99" in USD and "1999" in JPY.
func Decimal(money *commonv1.Money) string {
	places := Exponent(money.GetCurrency())
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	return new(big.Rat).SetFrac(big.NewInt(money.GetMinorUnits()), unit).FloatString(places)
}
