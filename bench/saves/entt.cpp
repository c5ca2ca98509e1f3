// EnTT's own snapshot and loader, over an archive that is nothing but `memcpy` into reused memory.
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include <cstring>

#include "bench/saves/scene.hpp"

namespace hs::bench::saves {
namespace {

// Fewer components are quicker, and a real game would have more than these two.
struct Body {
    std::array<float, 7> reals;
};
struct Mind {
    std::array<i32, 6> wholes;
};

struct Output {
    u8* next;
    void operator()(const auto& value) {
        std::memcpy(next, &value, sizeof value);
        next += sizeof value;
    }
};

struct Input {
    const u8* next;
    void operator()(auto& value) {
        std::memcpy(&value, next, sizeof value);
        next += sizeof value;
    }
};

class Snapshots : public Trial {
public:
    explicit Snapshots(i32 entities) : memory_((entities + 1) * 2 * sizeof(Fields)) {
        for (i32 i = 0; i < entities; ++i) {
            const entt::entity entity = world_.create();
            world_.emplace<Body>(entity, fields_of(i).reals);
            world_.emplace<Mind>(entity, fields_of(i).wholes);
        }
    }

    void step() override {
        Output out{memory_.data()};
        entt::snapshot(world_).get<entt::entity>(out).get<Body>(out).get<Mind>(out);

        // Clearing each pool keeps its pages.
        other_.storage<Body>().clear();
        other_.storage<Mind>().clear();
        other_.storage<entt::entity>().clear();
        Input in{memory_.data()};
        entt::snapshot_loader(other_).get<entt::entity>(in).get<Body>(in).get<Mind>(in);
    }

    u64 checksum() override {
        u64 sum = 0;
        for (const auto [entity, body, mind] : other_.view<Body, Mind>().each())
            sum += fingerprint({body.reals, mind.wholes});
        return sum;
    }

private:
    entt::registry world_;
    entt::registry other_;
    Bytes memory_;
};

}  // namespace

std::unique_ptr<Trial> start_entt(i32 entities) { return std::make_unique<Snapshots>(entities); }

}  // namespace hs::bench::saves
