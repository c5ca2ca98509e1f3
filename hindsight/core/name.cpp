#include "hindsight/core/name.hpp"

#include <memory>
#include <mutex>

#include "hindsight/core/name_index.hpp"

namespace hs {

Name Name::from(std::string_view text) {
    // Entries never change or move, so sharing the pool cannot make two runs differ.
    static std::mutex mutex;
    static std::vector<std::unique_ptr<std::string>> pool;
    static NameIndex index;

    text = text.substr(0, text.find('\0'));
    Name name;
    name.hash_ = hash_of(text);

    const std::scoped_lock lock(mutex);
    // Two spellings may have one hash, so the later is listed under the next that is free.
    for (Name key = name;; ++key.hash_) {
        i32 position = index.find(key);
        if (position == NameIndex::absent) {
            index.add(key, position = count(pool));
            pool.push_back(std::make_unique<std::string>(text));
        }
        name.text_ = pool[position]->c_str();
        if (*pool[position] == text) return name;
    }
}

}  // namespace hs
