#include "hindsight/core/instrument.hpp"

#include "hindsight/core/bounds.hpp"
#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

constexpr i32 most_instrument_layers = 8;

void validate_times(const InstrumentLayer& layer, Validation& v) {
    const Bounds seconds{v, 0, longest_stage};
    seconds.check("attack", layer.attack);
    seconds.check("decay", layer.decay);
    seconds.check("release", layer.release);
    seconds.check("gap", layer.gap);
    seconds.check("drop_time", layer.drop_time);
    seconds.check("vibrato_delay", layer.vibrato_delay);
    seconds.check("glide", layer.glide);
    seconds.check("sweep_time", layer.sweep_time);

    const Bounds per_second{v, 0, 100};
    per_second.check("duty_rate", layer.duty_rate);
    per_second.check("vibrato_rate", layer.vibrato_rate);
    per_second.check("arpeggio_rate", layer.arpeggio_rate);
}

void validate_frequencies(const InstrumentLayer& layer, Validation& v) {
    const Bounds hertz{v, lowest_pitch, highest_pitch};
    hertz.check("pitch", layer.pitch);
    hertz.check("low_pass", layer.low_pass);
    hertz.check("high_pass", layer.high_pass);
    v.require(layer.low_pass || layer.sweep == 0, "sweep", "needs a 'low_pass'");
    v.require(layer.low_pass || layer.resonance == 0, "resonance", "needs a 'low_pass'");
    Bounds{v, -8, 8}.check("sweep", layer.sweep);

    const Bounds interval{v, -widest_interval, widest_interval};
    interval.check("transpose", layer.transpose);
    interval.check("detune", layer.detune);
    interval.check("drop", layer.drop);
    interval.check("vibrato", layer.vibrato);
}

void read_instrument(const Value& value, void* at, Reader& reader) {
    Instrument& instrument = *static_cast<Instrument*>(at);
    if (value.find("layers")) return reader.read_plainly(value, object_of(instrument));
    instrument.layers.assign(1, {});
    reader.read_beside(field_names(type_of<Instrument>()), value, object_of(instrument.layers[0]));
}

}  // namespace

Type describe(Tag<Instrument> tag) {
    Type type = describe<Instrument>(tag);
    type.read = read_instrument;
    return type;
}

void validate(const InstrumentLayer& layer, Validation& v) {
    const Bounds part{v, 0, 1};
    part.check("volume", layer.volume);
    part.check("sustain", layer.sustain);
    part.check("resonance", layer.resonance);
    part.check("echo", layer.echo);
    part.check("reverb", layer.reverb);
    Bounds{v, 0.01F, 0.99F}.check("duty", layer.duty);
    Bounds{v, 0, 0.5F}.check("duty_sweep", layer.duty_sweep);
    Bounds{v, 2, 16}.check("bits", layer.bits);
    Bounds{v, -1, 1}.check("pan", layer.pan);
    validate_times(layer, v);
    validate_frequencies(layer, v);
}

void validate(const Instrument& instrument, Validation& v) {
    v.require(!instrument.layers.empty() && count(instrument.layers) <= most_instrument_layers,
              "layers", "must hold from 1 to 8 layers");
}

}  // namespace hs
