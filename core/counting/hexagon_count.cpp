#include "core/counting/hexagon_count.h"

#include <algorithm>

namespace dominoscope {

std::vector<PrimePower> factorsOfCount(const LozengeHexagon& hexagon) {
    // The product of (i + j + c - 1) / (i + j - 1) over i ≤ a and j ≤ b, with like factors together.
    const int a = hexagon.top;
    const int b = hexagon.upperRight;
    const int c = hexagon.lowerRight;
    std::vector<int> exponents(a + b + c);
    for (int sum = 1; sum < a + b; ++sum) {
        const int pairs = std::min({sum, a, b, a + b - sum});
        exponents[sum + c] += pairs;
        exponents[sum] -= pairs;
    }
    std::vector<PrimePower> factors;
    std::vector<bool> composite(exponents.size());
    for (int prime = 2; prime < a + b + c; ++prime) {
        if (composite[prime]) continue;
        int exponent = 0;
        for (int multiple = prime; multiple < a + b + c; multiple += prime) {
            composite[multiple] = true;
            for (int rest = multiple; rest % prime == 0; rest /= prime)
                exponent += exponents[multiple];
        }
        factors.push_back({prime, exponent});
    }
    return factors;
}

} // namespace dominoscope
