#include "rules/rules.hpp"

#include <gtest/gtest.h>

#include "hindsight/shell/sim.hpp"

namespace {

using namespace horde;

constexpr Actions throw_right{.attack_toward = {127, 0}};
constexpr Vec2 middle{240, 152};

// A fight with no enemies but those that a test places. One far portal keeps the wave from ending.
class Fight : public testing::Test {
protected:
    Fight() {
        sim.edit([](State& state) {
            state.phase = Phase::fight;
            state.wave_clock = 100'000;
            state.hero.pos = middle;
            state.portals.add({{30, 60}, "gnawer", 100'000});
        });
    }

    // With no plan it stands still.
    Id<Foe> place(Ref<Enemy> kind, Vec2 offset, bool with_plan = false) {
        Id<Foe> id;
        const Enemy& enemy = sim[kind];
        sim.edit([&](State& state) {
            id = state.foes.add({.pos = middle + offset,
                                 .radius = enemy.radius,
                                 .kind = kind,
                                 .health = enemy.health,
                                 .mind = {with_plan ? enemy.plan : Ref<Behaviour>()},
                                 .age = 100});
        });
        return id;
    }

    void arm(Ref<Weapon> weapon, i32 ammo) {
        sim.edit([&](State& state) { state.hero.arms = {weapon, ammo}; });
    }

    i32 damage_to(Id<Foe> id) const {
        return sim[s.foes.find(id)->kind].health - s.foes.find(id)->health;
    }

    Sim<Content, State, Actions, View> sim{game()};
    const State& s = sim.state();
};

TEST_F(Fight, TheHeroIsNoFasterOnADiagonalAndAimsApartFromHisRun) {
    sim.run(20, {.move = {127, 0}});
    const float straight = length(s.hero.vel);
    sim.run(20, {.move = {-127, -127}});
    EXPECT_NEAR(length(s.hero.vel), straight, 0.001);
    sim.run(1,
            {.move = {-127, -127}, .aim = Pointer::at(s.hero.pos + Vec2{0, 50}), .attack = {true}});
    EXPECT_GT(normalize(s.shots.row(0).vel).y, 0.99F);
}

TEST_F(Fight, WallsHoldTheHeroEvenAtADash) {
    for (i32 i = 0; i < 300; ++i) sim.run(1, {.move = {127, 0}, .dash = {i % 2 == 0}});
    EXPECT_NEAR(s.hero.pos.x, 464 - Hero::radius, 0.1);
}

TEST_F(Fight, AKnifeStopsAtTheFirstFoe) {
    const auto near = place("tusker", {40, 0});
    const auto far = place("tusker", {70, 0});
    sim.run(1, throw_right);
    sim.run(40);
    EXPECT_EQ(damage_to(near), 2);
    EXPECT_EQ(damage_to(far), 0);
}

TEST_F(Fight, AnAxeCutsEachFoeOnceEachWayAndComesHome) {
    const auto near = place("tusker", {40, 0});
    const auto far = place("tusker", {70, 0});
    arm("axe", 5);
    sim.run(1, throw_right);
    sim.run(110);
    EXPECT_EQ(damage_to(near), 8);
    EXPECT_EQ(damage_to(far), 8);
    EXPECT_TRUE(s.shots.empty());
}

TEST_F(Fight, AnEmberBurnsAllNearbyAndTheLastOneGivesBackTheKnife) {
    const auto struck = place("tusker", {60, 0});
    const auto beside = place("tusker", {60, 25});
    const auto away = place("tusker", {60, -60});
    arm("ember", 1);
    sim.run(1, throw_right);
    sim.run(30);
    EXPECT_EQ(damage_to(struck), 7);
    EXPECT_EQ(damage_to(beside), 7);
    EXPECT_EQ(damage_to(away), 0);
    EXPECT_EQ(s.hero.arms.weapon, Name("knife"));
}

TEST_F(Fight, EveryEnemyWarnsBeforeItWoundsAHeroWhoStandsStill) {
    const Snapshot empty = sim.simulation().snapshot();
    for (const auto& [kind, enemy] : sim.content.enemies) {
        sim.simulation().restore(empty);
        const auto id = place(kind, {-200, -48}, true);  // behind a pillar
        i32 warning = 0;
        for (i32 tick = 0; tick < 1500 && s.tally.wounds == 0; ++tick) {
            sim.run(1);
            warning += s.foes.contains(id) && s.foes.find(id)->pose == Pose::windup ? 1 : 0;
        }
        EXPECT_EQ(s.tally.wounds, 1) << kind.text();
        EXPECT_GE(warning, 18) << kind.text();
    }
}

TEST_F(Fight, AWoundGivesSafetyAndADashPassesThroughFoes) {
    place("gnawer", {24, 0});
    sim.run(10, {.move = {127, 0}, .dash = {true}});
    EXPECT_GT(s.hero.pos.x, middle.x + 34);
    EXPECT_EQ(s.hero.health, 10);

    for (i32 i = 0; i < 40; ++i) {
        sim.edit([](State& state) { state.hero.pos = state.foes.row(0).pos; });
        sim.run(1);
    }
    EXPECT_EQ(s.hero.health, 9);
}

TEST_F(Fight, QuickKillsMultiplyTheScore) {
    sim.edit([](State& state) {
        state.chain = 9;
        state.chain_left = 100;
    });
    place("flitter", {150, 0});
    sim.run(1, throw_right);
    sim.run(30);
    EXPECT_EQ(s.score, 3 * sim.content.enemies["flitter"].score);
    sim.run(200);
    EXPECT_EQ(s.chain, 0);
}

TEST_F(Fight, FoodWaitsUntilItIsNeededAndLootExpires) {
    sim.edit([](State& state) {
        state.pickups.add({.pos = middle, .kind = "roast", .life = 500});
        state.pickups.add({.pos = middle + Vec2{30, 0}, .kind = "coin", .life = 500});
        state.pickups.add({.pos = middle + Vec2{120, 0}, .kind = "gem", .life = 50});
    });
    sim.run(60);
    EXPECT_EQ(s.score, 10);
    EXPECT_EQ(s.pickups.size(), 1);
    sim.edit([](State& state) { state.hero.health = 8; });
    sim.run(1);
    EXPECT_EQ(s.hero.health, 10);
}

TEST_F(Fight, OnePressAfterDeathTriesTheWaveAgain) {
    sim.edit([](State& state) {
        state.progress = {"old_bones", 1200, {"axe", 9}};
        state.score = 1500;
        state.hero.health = 1;
    });
    place("gnawer", {});
    sim.run(1);
    EXPECT_EQ(sim.simulation().outcome(), Outcome::lost);
    sim.run(45);
    sim.run(1, {.retry = true});
    EXPECT_EQ(s.phase, Phase::announce);
    EXPECT_EQ(s.progress.wave, Name("old_bones"));
    EXPECT_EQ(s.score, 1200);
    EXPECT_EQ(s.hero.health, 10);
    EXPECT_EQ(s.hero.arms.ammo, 9);
    EXPECT_TRUE(s.foes.empty());
}

TEST_F(Fight, TheBossRagesAtHalfHealthAndItsMinionsDieWithIt) {
    const auto boss = place("mourning_bell", {90, 0});
    place("gnawer", {-150, 0});
    sim.edit([&](State& state) { state.foes.find(boss)->health = 281; });
    sim.run(20, throw_right);
    EXPECT_EQ(sim.heard("bell_rage"), 1);
    sim.edit([&](State& state) { state.foes.find(boss)->health = 1; });
    sim.run(20, throw_right);
    EXPECT_TRUE(s.foes.empty());
}

}  // namespace
