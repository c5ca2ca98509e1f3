#include "hindsight/storage/profiles.hpp"

#include <fmt/core.h>

#include <chrono>

#include "hindsight/core/char_grid.hpp"
#include "hindsight/core/document.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/writer.hpp"

namespace hs {
namespace {

constexpr i32 longest_name = 1000;

// Reads what fits, field by field.
void read_leniently(const Value& saved, Object into) {
    for (const Field& field : into.type->fields) {
        const Value* member = saved.find(field.name.text());
        if (!member) continue;
        Any trial(field.type());
        trial.assign(into[field]);
        Problems problems;
        Reader(problems, Reader::Mode::state).read(*member, trial.object());
        if (problems.error_count() == 0)
            field.type().copy(into[field].address, trial.object().address);
    }
}

// Sets the keys that `from` has, and keeps any others, which a newer build may have written.
void write_over(Value& saved, Object from) {
    Value fresh = to_value(from);
    for (Member& member : *fresh.get<Record>()) saved.reach(member.key) = std::move(member.value);
}

Result<Bytes> changed(const Stored& old, const Profile& otherwise,
                      const std::function<void(Profile&)>& change) {
    auto document = old.bytes ? decode(*old.bytes) : Value(Record{{"kind", "profile"}});
    if (!document) return fail(document);
    Profile profile = old.bytes ? Profile{} : otherwise;
    read_leniently(*document, object_of(profile));
    change(profile);
    write_over(*document, object_of(profile));
    return encode(*document);
}

bool beats(const Profile& profile, Name record, i64 value, bool lowest) {
    const i64* best = profile.records.find(record);
    return !best || (lowest ? value < *best : value > *best);
}

}  // namespace

i64 seconds_since_1970() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

std::string Profiles::key_of(i32 number, std::string_view part) {
    return fmt::format("player{}.{}", number + 1, part);
}

Profiles::Profiles(Store& store, const Honours& honours, Notices& notices)
    : store_(store), honours_(honours), notices_(notices) {
    std::vector<std::string> keys(most);
    for (i32 number = 0; number < most; ++number) keys[number] = key_of(number);
    store.read(keys, [this](std::span<const Result<Stored>> found) {
        // If the place itself could not be opened, there is nothing to say about any profile.
        const bool opened = std::ranges::any_of(
            found, [](const Result<Stored>& stored) { return stored.has_value(); });
        for (i32 number = 0; number < most && opened; ++number) take_in(number, found[number]);
        ready_ = true;
    });
}

// A profile that cannot be read still has its saves, so its number is never given to another.
void Profiles::take_in(i32 number, const Result<Stored>& stored) {
    if (stored && !stored->bytes) return;
    Profile& profile = all_[number].emplace(Profile{.name = fmt::format("Player {}", number + 1)});
    const auto document = stored ? decode(*stored->bytes) : fail(stored);
    if (!document) {
        notices_.push_back({Notice::Kind::problem,
                            {"Profile {} could not be read: {}.", number + 1,
                             Text::verbatim(document.error().message)}});
        return;
    }
    read_leniently(*document, object_of(profile));
    if (stored->is_older) {
        notices_.push_back({Notice::Kind::problem,
                            {"The profile {} was damaged, so an earlier copy is in use.",
                             Text::verbatim(profile.name)}});
    }
}

std::optional<i32> Profiles::last_used() const {
    std::optional<i32> latest;
    for (i32 number = 0; number < most; ++number) {
        if (all_[number] && (!latest || all_[number]->last_played > all_[*latest]->last_played))
            latest = number;
    }
    return latest;
}

Result<i32> Profiles::create(std::string name) {
    HS_ASSERT(ready_, "wait until the profiles have been read");
    if (name.find_first_not_of(' ') == std::string::npos) return fail("a profile needs a name");
    if (count(code_points(name)) > longest_name)
        return fail("a name can have 1,000 characters at most");
    const auto free = std::ranges::find_if(all_, [](const auto& profile) { return !profile; });
    if (free == all_.end()) return fail(fmt::format("there is room for {} profiles", most));

    const auto number = static_cast<i32>(free - all_.begin());
    const Profile& made = free->emplace(Profile{.name = std::move(name)});
    store_.write(
        key_of(number), [made](const Stored&) { return changed({}, made, [](Profile&) {}); },
        report_failure());
    return number;
}

void Profiles::remove(i32 number) {
    all_[number].reset();
    store_.erase(key_of(number), report_failure());
}

void Profiles::change(i32 number, const std::function<void(Profile&)>& change) {
    const Profile before = *all_[number];
    change(*all_[number]);
    store_.merge(
        key_of(number),
        [before, change](const Stored& old) { return changed(old, before, change); },
        report_failure());
}

void Profiles::earn(i32 number, const Earned& earned) {
    for (const auto& [name, value] : earned.records) {
        const HighScore* record = honours_.records.find(name);
        const bool lowest = record && record->lowest;
        if (!beats(*all_[number], name, value, lowest)) continue;
        change(number, [name = name, value = value, lowest](Profile& profile) {
            if (beats(profile, name, value, lowest)) profile.records[name] = value;
        });
    }
    for (const Ref<Achievement> name : earned.achievements) {
        if (all_[number]->achievements.contains(name)) continue;
        change(number, [name](Profile& profile) { profile.achievements[name] = true; });
        if (const Achievement* known = honours_.achievements.find(name))
            notices_.push_back({Notice::Kind::honour, known->title});
    }
}

void Profiles::get_settings(i32 number, Name section, Object into) const {
    if (const Value* saved = all_[number]->settings.find(section)) read_leniently(*saved, into);
}

void Profiles::set_settings(i32 number, Name section, Object from) {
    Any copy(*from.type);
    copy.assign(from);
    change(number, [section, copy](Profile& profile) {
        write_over(profile.settings[section], copy.object());
    });
}

Store::Done Profiles::report_failure() {
    return [this](const Result<>& result) {
        if (!result)
            notices_.push_back(
                {Notice::Kind::problem,
                 {"The profile could not be saved: {}.", Text::verbatim(result.error().message)}});
    };
}

}  // namespace hs
