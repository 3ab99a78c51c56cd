#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace dominoscope::pieces {

/// Remembers counts for all threads. It grows up to its limit, and then forgets those that took the least work.
template <int KeyWords>
class CountCache {
public:
    using Key = std::array<std::uint64_t, KeyWords>;
    static constexpr int kCountBits = 56;

    explicit CountCache(std::int64_t bytes) : mostBuckets_(bytes / (kShards + 1) / sizeof(Bucket)) {}

    [[nodiscard]] std::optional<std::uint64_t> find(const Key& key) {
        const std::uint64_t hash = hashOf(key);
        Shard& shard = shards_[hash % kShards];
        const std::lock_guard lock(shard.mutex);
        if (shard.buckets.empty()) return std::nullopt;
        for (const Entry& entry : shard.bucketFor(hash)) {
            if (entry.value != 0 && entry.holds(key)) return entry.value & ((std::uint64_t{1} << kCountBits) - 1);
        }
        return std::nullopt;
    }

    /// `count` must fit in `kCountBits`.
    void add(const Key& key, std::uint64_t count, std::uint64_t work) {
        if (mostBuckets_ == 0) return;
        const std::uint64_t hash = hashOf(key);
        Shard& shard = shards_[hash % kShards];
        const std::lock_guard lock(shard.mutex);
        if (shard.added++ >= shard.buckets.size() && shard.buckets.size() < mostBuckets_) grow(shard);
        shard.put({key, static_cast<std::uint64_t>(std::bit_width(work | 1)) << kCountBits | count}, hash);
    }

private:
    static constexpr int kShards = 64;

    struct Entry {
        Key key{};
        /// The logarithm of the work, above the count. 0 if it is empty.
        std::uint64_t value = 0;

        [[nodiscard]] bool holds(const Key& other) const {
            std::uint64_t difference = 0;
            for (int at = 0; at < KeyWords; ++at)
                difference |= key[at] ^ other[at];
            return difference == 0;
        }
    };

    /// The first entry stays until a dearer one comes, and the second is the latest.
    using Bucket = std::array<Entry, 2>;

    struct alignas(64) Shard {
        std::mutex mutex;
        std::vector<Bucket> buckets;
        std::size_t added = 0;

        Bucket& bucketFor(std::uint64_t hash) { return buckets[(hash >> 32) * buckets.size() >> 32]; }
        void put(const Entry& entry, std::uint64_t hash) {
            Bucket& bucket = bucketFor(hash);
            const bool isDearer = entry.value >> kCountBits >= bucket[0].value >> kCountBits;
            bucket[1] = isDearer ? std::exchange(bucket[0], entry) : entry;
        }
    };

    static std::uint64_t hashOf(const Key& key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word ^ word >> 29) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32;
        }
        return hash;
    }

    void grow(Shard& shard) const {
        const std::size_t size = std::min(mostBuckets_, std::max<std::size_t>(16, 4 * shard.buckets.size()));
        for (const Bucket& bucket : std::exchange(shard.buckets, std::vector<Bucket>(size))) {
            for (const Entry& entry : bucket) {
                if (entry.value != 0) shard.put(entry, hashOf(entry.key));
            }
        }
    }

    std::size_t mostBuckets_;
    std::vector<Shard> shards_ = std::vector<Shard>(kShards);
};

} // namespace dominoscope::pieces
