#include "hindsight/core/sound.hpp"

#include "hindsight/core/bounds.hpp"
#include "hindsight/core/format.hpp"
#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

constexpr i32 most_layers = 32;

void validate_frequencies(const SoundLayer& layer, Validation& v) {
    const Bounds hertz{v, lowest_pitch, highest_pitch};
    hertz.check("pitch", layer.pitch);
    hertz.check("pitch_to", layer.pitch_to);
    hertz.check("low_pass", layer.low_pass);
    hertz.check("low_pass_to", layer.low_pass_to);
    hertz.check("high_pass", layer.high_pass);
    hertz.check("high_pass_to", layer.high_pass_to);
    v.require(layer.low_pass || !layer.low_pass_to, "low_pass_to", "needs a 'low_pass'");
    v.require(layer.high_pass || !layer.high_pass_to, "high_pass_to", "needs a 'high_pass'");

    Bounds{v, 0, widest_interval}.check("vibrato", layer.vibrato);
    Bounds{v, 0, 100}.check("vibrato_rate", layer.vibrato_rate);
    for (const float note : layer.arpeggio) {
        Bounds{v, -widest_interval, widest_interval}.check("arpeggio", note);
    }
}

void validate_times(const SoundLayer& layer, Validation& v) {
    const Bounds seconds{v, 0, longest_stage};
    seconds.check("delay", layer.delay);
    seconds.check("attack", layer.attack);
    seconds.check("hold", layer.hold);
    seconds.check("decay", layer.decay);
    Bounds{v, 0.001F, longest_stage}.check("arpeggio_step", layer.arpeggio_step);
}

std::vector<std::string_view> short_form_keys() {
    std::vector<std::string_view> keys = field_names(type_of<Sound>());
    for (const std::string_view key : field_names(type_of<SoundLayer>())) keys.push_back(key);
    return keys;
}

void read_short_form(const Value& value, Sound& sound, Reader& reader) {
    Value own = Record{};
    own.source = value.source;
    Value layer = own;
    for (const Member& member : *value.get<Record>()) {
        if (type_of<Sound>().field(member.key)) {
            own.get<Record>()->push_back(member);
        } else if (type_of<SoundLayer>().field(member.key)) {
            layer.get<Record>()->push_back(member);
        } else {
            reader.unknown(member.value, "key", member.key, short_form_keys());
        }
    }
    reader.read_plainly(own, object_of(sound));
    sound.layers.assign(1, {});
    reader.read(layer, object_of(sound.layers[0]));
}

void read_long_form(const Value& value, Sound& sound, Reader& reader) {
    for (const auto& [key, given] : *value.get<Record>()) {
        if (type_of<SoundLayer>().field(key) && !type_of<Sound>().field(key)) {
            return reader.error(given, formatted("'{}' belongs in one of the 'layers'", key));
        }
    }
    reader.read_plainly(value, object_of(sound));
}

void read_sound(const Value& value, void* at, Reader& reader) {
    Sound& sound = *static_cast<Sound*>(at);
    if (!value.get<Record>()) return reader.mismatch(value, "a table of keys and values");
    if (value.find("layers")) return read_long_form(value, sound, reader);
    read_short_form(value, sound, reader);
}

}  // namespace

Type describe(Tag<Sound> tag) {
    Type type = describe<Sound>(tag);
    type.read = read_sound;
    return type;
}

void validate(const SoundLayer& layer, Validation& v) {
    Bounds{v, 0.01F, 0.99F}.check("duty", layer.duty);
    Bounds{v, 0, 1}.check("volume", layer.volume);
    Bounds{v, 0, 4}.check("punch", layer.punch);
    if (layer.bits) Bounds{v, 2, 16}.check("bits", to_float(*layer.bits));
    validate_frequencies(layer, v);
    validate_times(layer, v);
}

void validate(const Sound& sound, Validation& v) {
    const bool has_layers = !sound.layers.empty() && count(sound.layers) <= most_layers;
    v.require(has_layers || sound.recording, "layers", "must hold from 1 to 32 layers");
    Bounds{v, 0, 1}.check("volume", sound.volume);
    Bounds{v, 0, 0.5F}.check("pitch_variation", sound.pitch_variation);
    Bounds{v, 1, 64}.check("voices", to_float(sound.voices));
}

}  // namespace hs
