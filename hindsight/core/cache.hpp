// A value worked out from state and kept beside it, such as a flow field. It is not saved, hashed
// or copied, so it must depend on nothing but its key and the content.
//
//     const FlowField& field = s.routes.get(goal, [&] { return FlowField(grid, goal); });
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

template <class Key, class T>
class Cache {
public:
    Cache() = default;
    Cache(const Cache& /*unused*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): forgetting is always right.
    Cache& operator=(const Cache& /*unused*/) {
        kept_.reset();
        return *this;
    }
    ~Cache() = default;

    // Calls `build` unless the last call had the same key.
    const T& get(const Key& key, auto build) const {
        if (!kept_ || !(kept_->first == key)) return kept_.emplace(key, build()).second;
        return kept_->second;
    }

private:
    mutable std::optional<std::pair<Key, T>> kept_;
};

template <class Key, class T>
Type describe(Tag<Cache<Key, T>> /*unused*/) {
    return basic_type<Cache<Key, T>>(Kind::cache, "cache");
}

}  // namespace hs
