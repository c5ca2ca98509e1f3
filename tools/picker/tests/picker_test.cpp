#include "tools/picker/picker.hpp"

#include <gtest/gtest.h>

#include "hindsight/shell/embedded.hpp"
#include "tests/support/display.hpp"

namespace {

using namespace hs;
using namespace hs::test;

const Pack& pack() {
    static const Pack decoded = decode_pack(embedded().pack).value();
    return decoded;
}

Picker picker_of(i32 games) {
    std::vector<std::string> names(games);
    for (i32 i = 0; i < games; ++i) names[i] = std::to_string(i);
    return Picker::create(pack(), names).value();
}

std::string chosen_by_pad(i32 games, std::initializer_list<PadControl> buttons) {
    Picker picker = picker_of(games);
    MenuInput input;
    for (const PadControl button : buttons) {
        input.handle({.control = Control::pad(button), .value = 1}, false);
        picker.handle(input.next(0));
    }
    EXPECT_TRUE(picker.finished());
    return picker.chosen();
}

TEST(Picker, HasACardAndACoverForEveryGame) {
    for (const char* folder : {HS_SOURCE "/games", HS_SOURCE "/examples"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::string game = entry.path().filename();
            EXPECT_TRUE(pack().content.find("games")->find(game)) << game;
            EXPECT_TRUE(pack().assets.pictures.find(Ref<Picture>(Name::from(game)))) << game;
        }
    }
}

TEST(Picker, APadMovesChoosesAndLeaves) {
    using enum PadControl;
    EXPECT_EQ(chosen_by_pad(3, {right, down, south}), "1");
    EXPECT_EQ(chosen_by_pad(3, {left, south}), "2");
    EXPECT_EQ(chosen_by_pad(7, {right, down, down, south}), "5");
    EXPECT_EQ(chosen_by_pad(3, {east, south}), "");
}

TEST(Picker, AClickMustBeginAndEndOnOneCard) {
    Picker picker = picker_of(3);
    picker.handle({.kind = Gesture::Kind::press, .at = picker.area_of(1).center()});
    picker.handle({.kind = Gesture::Kind::release, .at = picker.area_of(2).center()});
    EXPECT_FALSE(picker.finished());
}

TEST(Picker, AnyNumberOfCardsFitWithoutOverlapping) {
    for (i32 games = 1; games <= 20; ++games) {
        const Picker picker = picker_of(games);
        for (i32 i = 0; i < games; ++i) {
            const Rect card = picker.area_of(i);
            EXPECT_TRUE(Picker::screen.area().contains(card.min) &&
                        Picker::screen.area().contains(card.max));
            if (i == 0) continue;
            const Rect before = picker.area_of(i - 1);
            EXPECT_TRUE(card.min.x > before.max.x || card.min.y > before.max.y);
        }
    }
}

// In a window of half the screen's size.
std::string printed_after(const std::vector<std::string>& xdotool) {
    const Display display;
    Process picker({HS_BIN "/picker", "horde", "morph", "moth"});
    Display::arrange("Hindsight", {0, 0}, {640, 360});
    EXPECT_TRUE(eventually([&] {
        const Image image = display.screenshot();
        return image.get({2, 2}) == Picker::screen.background &&
               image.get({650, 2}) != Picker::screen.background;
    }));
    Display::xdotool(xdotool);
    const Finished finished = picker.wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
}

TEST(Picker, PrintsWhatRealKeysAndClicksChoose) {
    EXPECT_EQ(printed_after({"mousemove", "110", "180", "key", "Right", "Return"}), "morph\n");
    EXPECT_EQ(printed_after({"mousemove", "530", "180", "click", "1"}), "moth\n");
    EXPECT_EQ(printed_after({"key", "Escape"}), "");
}

}  // namespace
