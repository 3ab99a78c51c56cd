#pragma once

#include <mutex>
#include <optional>

namespace dominoscope::app {

/// The last of something that a scene worked out, and from what. The window and an export may ask at once.
template <class Key, class Value>
class Remembered {
public:
    template <class Make>
    [[nodiscard]] Value at(const Key& wanted, Make make) const {
        const std::scoped_lock lock(mutex_);
        if (key_ != wanted) value_ = make();
        key_ = wanted;
        return value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<Key> key_;
    mutable Value value_;
};

} // namespace dominoscope::app
