// Hindsight's side: a game, and the calls that the engine makes for any game.
#include <unistd.h>

#include <filesystem>

#include "bench/saves/scene.hpp"
#include "hindsight/core/directory.hpp"
#include "hindsight/shell/game.hpp"
#include "hindsight/sim/table.hpp"
#include "hindsight/storage/host.hpp"

namespace hs::bench::saves {
namespace {

struct Plain {
    Vec2 pos;
    Vec2 vel;
    float angle = 0;
    float spin = 0;
    float radius = 0;
    i32 health = 0;
    i32 armour = 0;
    i32 mode = 0;
    i32 timer = 0;
    i32 target = 0;
    i32 flags = 0;
};
HS_FIELDS(Plain, pos, vel, angle, spin, radius, health, armour, mode, timer, target, flags);

struct Breed {};
HS_FIELDS(Breed);

struct Named {
    Plain plain;
    Ref<Breed> breed;
    Cursor<Plan<>> mind;
};
HS_FIELDS(Named, plain, breed, mind);

struct Content {
    Catalog<Breed> breeds;
    Catalog<Plan<>> plans;
};
HS_FIELDS(Content, breeds, plans);

struct State {
    Table<Plain> plain;
    Table<Named> named;
};
HS_FIELDS(State, plain, named);

struct Actions {};
HS_FIELDS(Actions);

using Crowd = Game<Content, State, Actions>;

constexpr std::array<Ref<Breed>, 4> breeds{"bat", "ghoul", "rat", "wisp"};
constexpr std::array<Name, 2> steps{"watch", "strike"};

void populate(State& s, Rng& rng, i32 entities, bool named) {
    for (i32 i = 0; i < entities; ++i) {
        const auto plain = std::bit_cast<Plain>(fields_of(i));
        if (named) {
            s.named.add({plain, rng.pick(breeds), {"hunt", rng.pick(steps), rng.below(30)}});
        } else {
            s.plain.add(plain);
        }
    }
}

u64 checksum_of(const Snapshot& snapshot) {
    const State& s = snapshot.state.as<State>();
    u64 sum = 0;
    for (const Plain plain : s.plain) sum += fingerprint(std::bit_cast<Fields>(plain));
    for (const Named named : s.named) sum += fingerprint(std::bit_cast<Fields>(named.plain));
    return sum;
}

// What a `Bundle` would hold.
class Setting {
public:
    Setting(i32 entities, bool named) {
        const Crowd game{
            .start = [=](State& s, Crowd::Tick& t) { populate(s, t.rng, entities, named); },
            .update = [](State&, Crowd::Tick&) {},
            .draw = [](const State&, Canvas&) {}};
        rules_ = game.definition().rules;

        Problems problems;
        List plan;
        for (const Name step : steps) plan.emplace_back(Record{{"name", step.str()}});
        Reader(problems).read(Record{{"steps", plan}}, object_of(content_.plans.add("hunt")));
        for (const Ref<Breed> breed : breeds) content_.breeds.add(breed);
        directory_.add(object_of(content_), problems);

        run.emplace(rules_, codec.content, 1);
        rules_.start = nullptr;  // a game's crowd gathers in play
    }

    std::optional<Simulation> run;
    const SaveCodec codec{"crowd", &rules_, object_of(content_), &directory_};

private:
    Rules rules_;
    Content content_;
    Directory directory_;
};

class Copying : public Trial, Setting {
public:
    using Setting::Setting;

    void step() override {
        kept_ = run->snapshot();
        other_.restore(kept_);
    }
    u64 checksum() override { return checksum_of(other_.snapshot()); }

private:
    Snapshot kept_ = Snapshot::blank(*codec.rules);
    Simulation other_{*codec.rules, codec.content, 2};
};

class Saving : public Trial, Setting {
public:
    Saving(i32 entities, bool named, bool tried) : Setting(entities, named), tried_(tried) {}

    void step() override {
        file_ = codec.write(run->snapshot(), codec.describe(*run), {}, std::move(file_));
        if (tried_) {
            loaded_ = codec.load(file_).value().snapshot;
        } else {
            Value document = codec.open(file_, "save").value();
            HS_ASSERT(codec.read(document, document, loaded_), "the save does not load");
        }
    }
    u64 checksum() override { return checksum_of(loaded_); }

private:
    bool tried_;
    Bytes file_;
    Snapshot loaded_ = Snapshot::blank(*codec.rules);
};

// Not the sitting's first save, which also has to find memory for its copy.
class Hosting : public Trial, Setting {
public:
    Hosting(i32 entities, bool named) : Setting(entities, named) {
        host_.store().finish();
        host_.sign_in(*host_.profiles().create("Player"));
        host_.begin(1);
        host_.game().restore(run->snapshot());
        host_.save(Host::quick_slot);
        host_.store().finish();
    }
    ~Hosting() override { std::filesystem::remove_all(folder_); }

    void step() override { host_.save(Host::quick_slot); }

    u64 checksum() override {
        host_.begin(2);
        host_.load(Host::quick_slot);
        host_.store().finish();
        return checksum_of(host_.game().run().snapshot());
    }

private:
    std::string folder_ =
        std::filesystem::temp_directory_path() / ("hindsight-bench-" + std::to_string(getpid()));
    Honours honours_;
    Host host_{codec, honours_, open_folder(folder_, true)};
};

}  // namespace

std::unique_ptr<Trial> start_hindsight(Job job, i32 entities, bool named) {
    if (job == Job::snapshot) return std::make_unique<Copying>(entities, named);
    if (job == Job::frame) return std::make_unique<Hosting>(entities, named);
    return std::make_unique<Saving>(entities, named, job == Job::tried_save);
}

}  // namespace hs::bench::saves
