// Protocol Buffers, with every message and buffer reused. Neither side has a checksum, or checks
// what it reads.
#include "bench/saves/scene.hpp"
#include "world.pb.h"

namespace hs::bench::saves {
namespace {

// One message serves both ways, which leaves more room in the cache.
void send_and_receive(google::protobuf::MessageLite& message, Bytes& file) {
    file.resize(message.ByteSizeLong());
    message.SerializeWithCachedSizesToArray(file.data());
    message.ParseFromArray(file.data(), count(file));
}

void fill(proto::Entity& row, const Fields& fields) {
    row.set_x(fields.reals[0]);
    row.set_y(fields.reals[1]);
    row.set_vx(fields.reals[2]);
    row.set_vy(fields.reals[3]);
    row.set_angle(fields.reals[4]);
    row.set_spin(fields.reals[5]);
    row.set_radius(fields.reals[6]);
    row.set_health(fields.wholes[0]);
    row.set_armour(fields.wholes[1]);
    row.set_mode(fields.wholes[2]);
    row.set_timer(fields.wholes[3]);
    row.set_target(fields.wholes[4]);
    row.set_flags(fields.wholes[5]);
}

Fields fields_in(const proto::Entity& row) {
    return {{row.x(), row.y(), row.vx(), row.vy(), row.angle(), row.spin(), row.radius()},
            {row.health(), row.armour(), row.mode(), row.timer(), row.target(), row.flags()}};
}

class ByRow : public Trial {
public:
    explicit ByRow(i32 entities) {
        for (i32 i = 0; i < entities; ++i) world_.push_back(fields_of(i));
    }

    void step() override {
        message_.Clear();
        for (const Fields& fields : world_) fill(*message_.add_entities(), fields);
        send_and_receive(message_, file_);
        other_.resize(message_.entities_size());
        for (i32 i = 0; i < count(other_); ++i) other_[i] = fields_in(message_.entities(i));
    }

    u64 checksum() override {
        u64 sum = 0;
        for (const Fields& fields : other_) sum += fingerprint(fields);
        return sum;
    }

private:
    std::vector<Fields> world_;
    std::vector<Fields> other_;
    google::protobuf::Arena arena_;
    proto::Rows& message_ = *google::protobuf::Arena::CreateMessage<proto::Rows>(&arena_);
    Bytes file_;
};

class ByColumn : public Trial {
public:
    explicit ByColumn(i32 entities) {
        for (i32 i = 0; i < entities; ++i) {
            const Fields fields = fields_of(i);
            for (i32 c = 0; c < count(fields.reals); ++c)
                world_.reals[c].push_back(fields.reals[c]);
            for (i32 c = 0; c < count(fields.wholes); ++c)
                world_.wholes[c].push_back(fields.wholes[c]);
        }
    }

    void step() override {
        message_.Clear();
        for (const auto& column : world_.reals)
            put(column, *message_.add_reals()->mutable_values());
        for (const auto& column : world_.wholes)
            put(column, *message_.add_wholes()->mutable_values());
        send_and_receive(message_, file_);
        for (i32 c = 0; auto& column : other_.reals) take(message_.reals(c++).values(), column);
        for (i32 c = 0; auto& column : other_.wholes) take(message_.wholes(c++).values(), column);
    }

    u64 checksum() override {
        u64 sum = 0;
        for (i32 i = 0; i < count(other_.reals[0]); ++i) {
            Fields fields{};
            for (i32 c = 0; c < count(fields.reals); ++c) fields.reals[c] = other_.reals[c][i];
            for (i32 c = 0; c < count(fields.wholes); ++c) fields.wholes[c] = other_.wholes[c][i];
            sum += fingerprint(fields);
        }
        return sum;
    }

private:
    struct World {
        std::array<std::vector<float>, 7> reals;
        std::array<std::vector<i32>, 6> wholes;
    };

    static void put(const auto& column, auto& field) {
        field.Reserve(count(column));
        std::ranges::copy(column, field.AddNAlreadyReserved(count(column)));
    }

    static void take(const auto& field, auto& column) {
        column.assign(field.data(), field.data() + field.size());
    }

    World world_;
    World other_;
    proto::Columns message_;
    Bytes file_;
};

}  // namespace

std::unique_ptr<Trial> start_protobuf(i32 entities) { return std::make_unique<ByRow>(entities); }

std::unique_ptr<Trial> start_protobuf_packed(i32 entities) {
    return std::make_unique<ByColumn>(entities);
}

}  // namespace hs::bench::saves
