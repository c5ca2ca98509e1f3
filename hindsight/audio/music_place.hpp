// How far the music has got, so that another mixer can go on from there.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct MusicPlace {
    Name song;  // empty in silence
    float intensity = 1;

    i32 bar = 0;  // these three are of a written song's next step
    i32 step = 0;
    double frames_to_wait = 0;

    i32 frame = 0;  // of a recorded one
};
HS_FIELDS(MusicPlace, song, intensity, bar, step, frames_to_wait, frame);

}  // namespace hs
