// How cues look, sound and feel. This is content, and none of it can change a run.
//
//     [cues]
//     bite = { sound = "snap", particles = "sparks", shake = 3, freeze = 4, rumble = 0.4 }
#pragma once

#include "hindsight/render/emitter.hpp"

namespace hs {

struct Cue {
    std::optional<Ref<Sound>> sound;
    float volume = 1;
    float duck = 0;  // decibels by which the music is lowered while the sound rings
    std::vector<Ref<Emitter>> particles;
    float shake = 0;            // how far the world jumps, in the screen's units
    float kick = 0;             // how far it is pushed against the cue's direction
    Color flash = transparent;  // covers the screen and fades
    i32 freeze = 0;             // ticks' worth of time for which play stands still
    i32 slow = 0;               // ticks' worth of time for which it runs in slow motion
    float rumble = 0;           // from 0 to 1
};
HS_FIELDS(Cue, sound, volume, duck, particles, shake, kick, flash, freeze, slow, rumble);

inline void validate(const Cue& cue, Validation& v) {
    v.require(cue.volume >= 0, "volume", "cannot be negative");
    v.require(cue.shake >= 0, "shake", "cannot be negative");
    v.require(cue.freeze >= 0 && cue.freeze <= 120, "freeze", "must be from 0 to 120 ticks");
    v.require(cue.slow >= 0 && cue.slow <= 600, "slow", "must be from 0 to 600 ticks");
    v.require(cue.rumble >= 0 && cue.rumble <= 1, "rumble", "must be from 0 to 1");
}

struct Effects {
    Catalog<Cue> cues;
    Catalog<Emitter> particles;
};
HS_FIELDS(Effects, cues, particles);

}  // namespace hs
