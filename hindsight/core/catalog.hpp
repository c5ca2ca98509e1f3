// The named entries of one kind of content: what a `Ref<T>` refers to.
//
//     struct Content { Catalog<Weapon> weapons; };   // [weapons.axe] in any TOML file
//
// Loaded entries are in the order of their names' bytes.
#pragma once

#include "hindsight/core/map.hpp"
#include "hindsight/core/name_index.hpp"

namespace hs {

template <class T>
class Catalog {
public:
    struct Entry {
        Ref<T> name;
        T value;
    };

    const T* find(Ref<T> name) const {
        const i32 position = index_.find(name);
        return position == NameIndex::absent ? nullptr : &entries_[position].value;
    }

    const T& operator[](Ref<T> name) const {
        const T* found = find(name);
        HS_ASSERT(found, "the catalogue has nothing named '" + name.str() + "'");
        return *found;
    }

    T& add(Ref<T> name) {
        HS_ASSERT(!find(name), "the catalogue already has '" + name.str() + "'");
        index_.add(name, size());
        entries_.push_back({name, T{}});
        return entries_.back().value;
    }

    i32 position_of(Ref<T> name) const { return index_.find(name); }
    i32 size() const { return count(entries_); }
    bool empty() const { return entries_.empty(); }
    const Entry& entry(i32 index) const { return entries_[index]; }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
    NameIndex index_;
};

template <class T>
Type describe(Tag<Catalog<T>> /*unused*/) {
    Type type = map_type<Catalog<T>, Ref<T>, T>();
    type.catalog_of = type_key<T>;
    type.insert = [](void* at, Name key) -> void* {
        return &static_cast<Catalog<T>*>(at)->add(Ref<T>(key));
    };
    return type;
}

// Searches every `Catalog<T>` in `content` and in the structs directly inside it.
template <class T, class Content>
const T* find_in(const Content& content, Ref<T> name) {
    if constexpr (std::is_same_v<Content, Catalog<T>>) {
        return content.find(name);
    } else if constexpr (Reflected<Content>) {
        const T* found = nullptr;
        const auto search = [&](const char*, const auto& field) {
            if (!found) found = find_in(field, name);
        };
        hs_each(Tag<Content>{}, search, content);
        return found;
    } else {
        return nullptr;
    }
}

// What `name` refers to. Loading has checked names that came from content.
template <class T, class Content>
const T& look_up(const Content& content, Ref<T> name) {
    const T* found = find_in(content, name);
    HS_ASSERT(found, "the content has nothing named '" + name.str() + "'");
    return *found;
}

}  // namespace hs
