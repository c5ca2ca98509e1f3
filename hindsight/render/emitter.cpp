#include "hindsight/render/emitter.hpp"

#include "hindsight/core/reader.hpp"

namespace hs {

Type describe(Tag<Range> /*unused*/) {
    RecordOf<Range> range("Range");
    range.type.positional = true;
    range.type.read = [](const Value& value, void* at, Reader& reader) {
        Range& target = *static_cast<Range*>(at);
        if (value.get<List>() || value.get<Record>())
            return reader.read_plainly(value, object_of(target));
        reader.read(value, object_of(target.from));
        target.to = target.from;
    };
    return range.add("from", range.sample.from).add("to", range.sample.to).type;
}

void validate(const Emitter& emitter, Validation& v) {
    v.require(emitter.count >= 1 && emitter.count <= 10'000, "count", "must be from 1 to 10,000");
    v.require(!emitter.life || min(emitter.life->from, emitter.life->to) >= 1, "life",
              "must be at least 1");
    v.require(min(emitter.delay.from, emitter.delay.to) >= 0, "delay", "cannot be negative");
    v.require(emitter.drag >= 0 && emitter.drag <= 1, "drag", "must be from 0 to 1");
    v.require(!emitter.picture || !emitter.font, "font", "cannot be used with a picture");
}

}  // namespace hs
