#include "core/counting/modular_count.h"

#include "core/board/diamond.h"
#include "core/counting/count.h"
#include "core/counting/hexagon_count.h"
#include "core/counting/modular_determinant.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

namespace dominoscope {

Result<std::uint64_t> countTilingsModulo(const Board& board, std::uint64_t modulus, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    if (modulus < 1 || modulus > kMaxModulus) return refuse(say("the modulus must be from 1 to 2^63"));
    if (modulus == 1) return 0;
    const Modulus ring(modulus);
    if (const std::optional<Diamond> diamond = findDiamond(board))
        return ring.power(2 % modulus, diamond->order * (diamond->order + 1) / 2);
    if (const std::optional<LozengeHexagon> hexagon = findHexagon(board)) {
        std::uint64_t count = 1;
        for (const PrimePower& factor : factorsOfCount(*hexagon))
            count = ring.times(count, ring.power(factor.prime % modulus, factor.exponent));
        return count;
    }
    std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return 0;
    const Zones zones(std::move(*tiling), job);
    if (const Result<void> fits = zones.checkSize(kMaxEstimatedSide, say("a count modulo a number")); !fits)
        return failureOf(fits);
    std::uint64_t product = 1;
    for (int zone = 0; zone < zones.count() && product != 0; ++zone) {
        const std::optional<std::uint64_t> factor =
            determinantModulo(dissect(zones.matrixOf(zone, job), job), ring, zones.partOf(job, zone));
        if (!factor)
            return countTilings(board, job).map([&](const std::string& all) { return remainderOf(all, modulus); });
        product = ring.times(product, *factor);
    }
    return product;
}

std::uint64_t remainderOf(std::string_view decimal, std::uint64_t modulus) {
    const Modulus ring(modulus);
    std::uint64_t remainder = 0;
    for (const char digit : decimal)
        remainder = ring.plus(ring.times(remainder, 10), (digit - '0') % modulus);
    return remainder;
}

} // namespace dominoscope
