#include "hindsight/audio/conductor.hpp"

namespace hs {
namespace {

static_assert(NameIndex::absent == Command::nothing);

// Unlike `clamp` it turns NaN into `low`, since one NaN would silence the whole mix.
float bounded(float value, float low, float high) { return value > low ? min(value, high) : low; }

// For a `Loop` or `PlayOptions`.
Command sound_command(Command::Kind kind, i32 sound, const auto& options) {
    return {.kind = kind,
            .asset = sound,
            .volume = bounded(options.volume, 0, 4),
            .pan = bounded(options.pan, -1, 1),
            .pitch = bounded(options.pitch, 0.125F, 8)};
}

// The commands of the loops that have yet to be given a slot.
class UnplacedLoops {
public:
    UnplacedLoops(std::span<const Loop> loops, const NameIndex& sounds) {
        for (i32 i = 0; i < min(count(loops), max_loops); ++i) {
            const Loop& loop = loops[i];
            commands_[i] = sound_command(Command::Kind::loop, sounds.find(loop.sound), loop);
        }
    }

    Command take(i32 sound) {
        return take_if([=](const Command& command) { return command.asset == sound; });
    }

    Command take_any() {
        return take_if([](const Command& command) { return command.asset != Command::nothing; });
    }

private:
    // Gives a command for silence if none fits.
    Command take_if(auto fits) {
        for (Command& command : commands_) {
            if (fits(command)) return std::exchange(command, {});
        }
        return {};
    }

    std::array<Command, max_loops> commands_;
};

}  // namespace

Conductor::Conductor(const Assets& assets) {
    for (const auto& [name, sound] : assets.sounds) {
        sounds_.add(name, count(entries_));
        entries_.push_back({sound.pitch_variation});
    }
    entries_.emplace_back();
    for (i32 i = 0; i < assets.songs.size(); ++i) songs_.add(assets.songs.entry(i).name, i);
}

bool Conductor::play(Ref<Sound> name, PlayOptions options) {
    const i32 sound = sounds_.find(name);
    const bool found = sound != NameIndex::absent;
    send_play(found ? sound : count(entries_) - 1, options);
    return found;
}

void Conductor::send_play(i32 sound, PlayOptions options) {
    Entry& entry = entries_[sound];
    Command command = sound_command(Command::Kind::play, sound, options);
    // `Voices` would drop such a twin too, but a thousand of them would first fill the queue.
    const float volume_waiting = commands_.is_waiting(entry.last_ticket) ? entry.last_volume : 0;
    if (command.volume <= volume_waiting) return;

    command.bus = options.bus;
    command.duck = bounded(options.duck, 0, 60);
    command.pitch *= 1 + rng_.spread(entry.pitch_variation);
    const u32 ticket = commands_.next_ticket();
    if (!commands_.push(command)) return;
    entry.last_ticket = ticket;
    entry.last_volume = command.volume;
}

bool Conductor::set_music(Ref<Song> name, MusicOptions options) {
    music_.wanted = {.kind = Command::Kind::music,
                     .asset = songs_.find(name),
                     .intensity = bounded(options.intensity, 0, 1)};
    send_changes();
    return !name || music_.wanted.asset != Command::nothing;
}

bool Conductor::set_loops(std::span<const Loop> loops) {
    // A loop that goes on must keep its slot, or it would start again.
    UnplacedLoops unplaced(loops, sounds_);
    for (Setting& loop : loops_) loop.wanted = unplaced.take(loop.wanted.asset);
    for (u16 slot = 0; slot < max_loops; ++slot) {
        Command& wanted = loops_[slot].wanted;
        if (wanted.asset == Command::nothing) wanted = unplaced.take_any();
        wanted.kind = Command::Kind::loop;
        wanted.slot = slot;
    }
    send_changes();
    return std::ranges::all_of(
        loops, [&](const Loop& loop) { return sounds_.find(loop.sound) != NameIndex::absent; });
}

void Conductor::set_volume(Bus bus, float volume) {
    volumes_[static_cast<u8>(bus)].wanted = {
        .kind = Command::Kind::bus_volume, .bus = bus, .volume = bounded(volume, 0, 1)};
    send_changes();
}

void Conductor::set_master_volume(float volume) {
    master_volume_.wanted = {.kind = Command::Kind::master_volume, .volume = bounded(volume, 0, 1)};
    send_changes();
}

void Conductor::send_changes() {
    for (Setting& volume : volumes_) send(volume);
    send(master_volume_);
    send(music_);
    for (Setting& loop : loops_) send(loop);
}

void Conductor::send(Setting& setting) {
    if (setting.wanted == setting.sent) return;
    if (commands_.push(setting.wanted)) setting.sent = setting.wanted;
}

}  // namespace hs
