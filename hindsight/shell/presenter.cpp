#include "hindsight/shell/presenter.hpp"

#include "hindsight/audio/mixer.hpp"

namespace hs {
namespace {

// A sound at the edge of the screen is still heard in both ears.
constexpr float widest_pan = 0.6F;

}  // namespace

std::string DrawContext::prompt(const void* address) const {
    for (const BoundAction& action : bindings) {
        if (next_actions[*action.field].address == address) return prompt_for(action, device);
    }
    return "";
}

Presenter::Presenter(const Bundle& bundle, const Simulation& run, Outputs outputs)
    : bundle_(bundle),
      run_(run),
      outputs_(std::move(outputs)),
      easel_{&bundle.assets, bundle.game.screen},
      particles_(bundle.assets),
      view_(bundle.game.make_view()),
      next_actions_(*run.rules().actions) {
    present();
}

void Presenter::pass(double seconds, const std::function<bool()>& step) {
    jolt_.pass(seconds);
    pacer_.pass(seconds);
    while (pacer_.take_tick() && step()) present();
}

void Presenter::present() {
    particles_.step();
    for (const CueEvent& event : run_.cues()) react(event);
    for (const auto& [name, value] : run_.earned().records) {
        if (!bundle_.honours.records.find(name)) easel_.missing.note(name);
    }
    for (const Ref<Achievement> name : run_.earned().achievements) {
        if (!bundle_.honours.achievements.find(name)) easel_.missing.note(name);
    }
    redraw();
}

void Presenter::redraw(const std::function<void(Canvas&)>& overlay) {
    easel_.begin(run_.tick());
    next_actions_.reset();
    bundle_.game.draw(
        {easel_, run_.facts(), view_.get(), next_actions(), bundle_.bindings, device});

    Canvas canvas(easel_);
    particles_.draw(canvas);
    canvas.layer({.order = INT32_MAX, .space = Space::screen});
    if (jolt_.flash().a > 0) canvas.rect(canvas.area(), {.color = jolt_.flash()});
    if (overlay) overlay(canvas);

    easel_.list.finish();
    if (outputs_.renderer) outputs_.renderer->submit(easel_.list);
}

FrameSettings Presenter::frame(Cell window) const { return {window, pacer_.lag(), jolt_.offset()}; }

void Presenter::react(const CueEvent& event) {
    const Cue* cue = bundle_.effects.cues.find(event.name);
    if (!cue) return easel_.missing.note(event.name);

    const Vec2 at = event.at.value_or(easel_.list.camera.now.at);
    for (const Ref<Emitter> name : cue->particles)
        particles_.emit(bundle_.effects.particles[name], at, event.options);
    jolt_.add(*cue, event.options.toward);
    pacer_.freeze(cue->freeze);
    pacer_.slow(cue->slow);
    if (cue->sound && outputs_.mixer) play_sound(*cue, event);
    if (cue->rumble > 0 && outputs_.rumble) outputs_.rumble(cue->rumble);
}

void Presenter::play_sound(const Cue& cue, const CueEvent& event) {
    const float from_middle = event.at ? easel_.list.camera.now.from_world(*event.at).x : 0;
    const float side = clamp(from_middle / easel_.screen.area().center().x, -1.0F, 1.0F);
    outputs_.mixer->play(
        *cue.sound, {.volume = cue.volume, .pan = side * widest_pan, .pitch = event.options.pitch});
}

}  // namespace hs
