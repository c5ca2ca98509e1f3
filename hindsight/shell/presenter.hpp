// Turns each tick of a run into a draw list, sounds and particles. It only reads the run, so the
// run is the same with a presenter or without.
#pragma once

#include "hindsight/render/particles.hpp"
#include "hindsight/render/renderer.hpp"
#include "hindsight/shell/bundle.hpp"
#include "hindsight/shell/jolt.hpp"
#include "hindsight/shell/pacer.hpp"
#include "hindsight/sim/simulation.hpp"

namespace hs {

class Mixer;

// Where a presenter sends things. Any may be left out.
struct Outputs {
    Renderer* renderer = nullptr;
    Mixer* mixer = nullptr;
    std::function<void(float strength)> rumble;
};

class Presenter {
public:
    // The bundle, the run and the outputs must outlive it.
    Presenter(const Bundle& bundle, const Simulation& run, Outputs outputs = {});

    // Lets real time pass. `step` is called for each tick that falls due, and should run it and
    // return true, or return false if the run is over.
    void pass(double seconds, const std::function<bool()>& step);

    // Shows the tick that has just run. `pass` does this itself.
    void present();

    // Draws the same tick again, with `overlay` over it.
    void redraw(const std::function<void(Canvas&)>& overlay = {});

    FrameSettings frame(Cell window) const;
    const DrawList& list() const { return easel_.list; }
    const Missing& missing() const { return easel_.missing; }

    // Holds the commands that the last `draw` sent.
    Object next_actions() const { return next_actions_.object(); }

    Device device = Device::keyboard;  // for prompts

private:
    void react(const CueEvent& event);
    void play_sound(const Cue& cue, const CueEvent& event);

    const Bundle& bundle_;
    const Simulation& run_;
    Outputs outputs_;
    Easel easel_;
    Particles particles_;
    Pacer pacer_;
    Jolt jolt_;
    std::shared_ptr<void> view_;
    Any next_actions_;
};

}  // namespace hs
