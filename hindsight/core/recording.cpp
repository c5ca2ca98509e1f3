#include "hindsight/core/recording.hpp"

#include "hindsight/core/bounds.hpp"

namespace hs {

void validate(const Recording& recording, Validation& v) {
    Bounds{v, lowest_recording_rate, highest_recording_rate}.check("rate", recording.rate);
    Bounds{v, 1, 2}.check("channels", recording.channels);
    v.require(recording.frames > 0, "frames", "must be at least 1");
    if (recording.encoding == Recording::Encoding::pcm &&
        (recording.has_arrived() || recording.late != true)) {
        const i64 samples = i64{recording.frames} * recording.channels;
        v.require(std::ssize(recording.data) == 2 * samples, "data", "must hold every frame");
    }
}

}  // namespace hs
