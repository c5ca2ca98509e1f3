#include "hindsight/core/name.hpp"

#include <mutex>
#include <unordered_set>

namespace hs {

Name Name::from(std::string_view text) {
    // Entries never change or move, so sharing the pool cannot make two runs differ.
    static std::mutex mutex;
    static std::unordered_set<std::string> pool;

    const std::scoped_lock lock(mutex);
    Name name;
    name.text_ = pool.emplace(text).first->c_str();
    name.hash_ = hash_of(name.text());
    return name;
}

}  // namespace hs
