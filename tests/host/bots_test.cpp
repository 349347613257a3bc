#include <gmock/gmock.h>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/board/generate/generator.hpp"
#include "host/bots/bot.hpp"
#include "host/bots/potential_field.hpp"
#include "host/bots/program_search.hpp"
#include "host/bots/reasoning.hpp"
#include "host/files/input.hpp"
#include "host/forecast/program_preview.hpp"
#include "host/match/deck.hpp"
#include "host/match/paper_table.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

using testing::HasSubstr;

// The weights were tuned on the seeds 1 to 40.
std::shared_ptr<const Board> unseen_board(int number) {
  BoardRecipe recipe{.seed = 9'000U + number, .width = 12, .height = number % 3 == 0 ? 15 : 12};
  for (const Ingredient rare : {Ingredient::oil, Ingredient::crushers, Ingredient::flamers,
                                Ingredient::portals, Ingredient::doors}) {
    recipe.percent[static_cast<std::size_t>(rare)] = number % 2 * 2;
  }
  return std::make_shared<const Board>(generate_board(recipe));
}

// Each deal is played from both seats.
int planners_wins_in_a_thousand(const std::string& rival) {
  int wins = 0;
  for (int number = 0; number < 50; ++number) {
    const auto board = unseen_board(number);
    MatchSettings settings{.course = std::make_shared<Course>(*board, Variants{})};
    for (int match = 0; match < 20; ++match) {
      settings.seats = {rival, rival};
      settings.seats[match % 2] = "planner";
      settings.seed = number * 10U + match / 2;
      wins += play_on_paper(board, settings).progress.winner == match % 2 ? 1 : 0;
    }
  }
  testing::Test::RecordProperty("wins", wins);
  return wins;
}

TEST(Planner, BeatsGreedyFourTimesInFive) {
  EXPECT_GE(planners_wins_in_a_thousand("greedy"), 800);
}

TEST(Planner, BeatsPotentialFourTimesInFive) {
  EXPECT_GE(planners_wins_in_a_thousand("potential"), 800);
}

TEST(Planner, NearlyAlwaysBeatsRandom) {
  EXPECT_GE(planners_wins_in_a_thousand("random"), 990);
}

// The game master throws at a choice that breaks the rules.
TEST(Bots, KeepTheRulesInACrowdWithEveryOptionCardAndFinish) {
  for (int number = 0; number < 30; ++number) {
    const MatchSettings settings{
        .seats = {"planner", "greedy", "potential", "planner", "random", "greedy", "potential"},
        .seed = number + 1U,
        .variants = {.stand = number % 4 == 0},
        .starting_options = 3};
    EXPECT_LT(play_on_paper(unseen_board(number), settings).progress.round, 60);
  }
}

TEST(Planner, FindsTheBestOfAllProgramsAsTheRulesPlayThem) {
  for (int number = 0; number < 6; ++number) {
    const auto board = unseen_board(number);
    Course course(*board, {});
    const Temperament temperament{{course, course, {}}, {&tactic::head_for_checkpoint()}};
    SeatTurn turn{.round = 1};
    turn.robots[0] = {.presence = Presence::playing,
                      .at = board->docks()[number],
                      .damage = 3,
                      .lives = 3,
                      .archive = board->docks()[number]};
    turn.hand = deal_round(number, 1, turn.robots, {}).hands[0];
    const BotPlan plan = plan_whole_programs(temperament, turn, 1).front();
    std::vector<Card> order = turn.hand;
    std::ranges::sort(order, {}, &Card::rank);
    do {
      Choices choices = first_choices(turn);
      Position end{};
      for (int slot = 0; slot < registers_per_round; ++slot) {
        choices.program[slot] = {order[slot]};
      }
      const ProgramPreview preview = preview_of(*board, {}, turn, choices);
      for (const PreviewStep& step : preview.steps) {
        end = {step.at, step.facing,
               static_cast<std::uint8_t>(end.checkpoints + step.checkpoints.size())};
      }
      ASSERT_TRUE(preview.steps.back().destroyed || course.cost_to_go(end) >= plan.cost);
    } while (std::ranges::next_permutation(order, {}, &Card::rank).found);
    const PreviewStep last = preview_of(*board, {}, turn, choices_for(plan, turn)).steps.back();
    EXPECT_EQ(last.at, plan.prospect.position.at);
    EXPECT_EQ(last.facing, plan.prospect.position.facing);
  }
}

TEST(CourseOfABoard, KnowsEveryMoveInEveryRegisterAsTheForecastPlaysIt) {
  for (const int number : {0, 1}) {
    const auto board = unseen_board(number);
    Course course(*board, {});
    Forecast forecast(*board);
    Random random(number, Concern::test);
    const std::vector<Point> fields = board->field_points();
    for (int trial = 0; trial < 20'000; ++trial) {
      const Position from{fields[random.below(static_cast<int>(fields.size()))],
                          all_directions[random.below(4)],
                          static_cast<std::uint8_t>(random.below(2))};
      const auto move = static_cast<MoveKind>(random.below(all_moves.size()));
      const int register_number = 1 + random.below(registers_per_round);
      Robot robot{.presence = Presence::playing,
                  .at = from.at,
                  .facing = from.facing,
                  .checkpoints = from.checkpoints};
      if (play_of(move).twist != Twist::none) {
        robot.options.add({option_for(play_of(move).twist)});
      }
      forecast.restore({{robot}});
      forecast.play_register({play_of(move)}, register_number);
      const Robot& after = forecast.robots()[0];
      const Passage passage = course.play(from, move, register_number);
      ASSERT_EQ(passage.to, (Position{after.at, after.facing, after.checkpoints}));
      ASSERT_EQ(passage.damage, after.damage);
      ASSERT_EQ(passage.destroyed, !after.playing());
      ASSERT_EQ(passage.archive.value_or(Point{}), after.archive);
    }
  }
}

constexpr Card u_turn{1};
constexpr Card left{7};
constexpr Card right{8};
constexpr Card other_left{9};
constexpr Card other_right{10};
constexpr Card third_left{11};
constexpr Card move1{49};
constexpr Card move2{67};
constexpr Card move3{79};

// The robot stands on 4,1 of a bare floor, and faces a checkpoint far to the north.
class Tactics : public testing::Test {
 protected:
  Tactics() {
    board.field({4, 22})->checkpoint = 1;
    robot = {.presence = Presence::playing, .at = {4, 1}, .lives = 3, .archive = {4, 1}};
    turn.hand = {move3, move1, other_right, other_left, right, left, u_turn};
  }

  void choose(std::string_view name = "planner") {
    const auto bot = make_bot(name, std::make_shared<Course>(board, Variants{}), &weights);
    recompiles = bot->recompiles(turn, random);
    choices = bot->choose(turn, random);
    reasoning = bot->explain();
    ASSERT_EQ(fault_in(choices, turn), "");
  }

  Board board = Board::plain(9, 24);
  SeatTurn turn{.round = 1};
  Robot& robot = turn.robots[0];
  BotWeights weights;
  Random random{1, Concern::test};
  bool recompiles = false;
  Choices choices;
  Reasoning reasoning;
};

TEST_F(Tactics, HeadForTheCheckpoint) {
  turn.hand.insert(turn.hand.begin() + 1, move2);
  for (const char* name : {"planner", "greedy", "potential"}) {
    choose(name);
    EXPECT_EQ(reasoning.note, "Head for the checkpoint");
    EXPECT_EQ(reasoning.plan.size(), 6);
    EXPECT_EQ(reasoning.plan.back(), Point(4, 7)) << name;
  }
}

TEST_F(Tactics, AvoidHarmAsFarAsItsWeightSays) {
  board.field({0, 5})->edge(Direction::west).beams = 1;
  weights.damage = 0;
  choose();
  EXPECT_EQ(reasoning.plan.back(), Point(4, 5));
  weights = {};
  choose();
  EXPECT_EQ(reasoning.plan.back(), Point(4, 4));
  EXPECT_EQ(reasoning.note, "Avoid harm");
}

TEST_F(Tactics, SeekRepairWhenDamagedAndAnOptionCardWhenNot) {
  board.field({4, 4})->floor = Floor::repair2;
  robot.damage = 2;
  choose();
  EXPECT_EQ(reasoning.plan.back(), Point(4, 4));
  EXPECT_EQ(reasoning.note, "Seek repair");
  EXPECT_FALSE(choices.wishes.option_card);
  robot.damage = 0;
  weights.option_card = 3;
  choose();
  EXPECT_EQ(reasoning.note, "Use options");
  EXPECT_TRUE(choices.wishes.option_card);
}

TEST_F(Tactics, PowerDownWhenBadlyHurtButNotWhereABeltLeadsOffTheBoard) {
  choose();
  EXPECT_FALSE(choices.wishes.power_down);
  robot.damage = 4;
  turn.hand = {third_left, other_right, other_left, right, left};
  choose();
  EXPECT_TRUE(choices.wishes.power_down);
  robot.at = {0, 1};
  for (int x = 0; x < 9; ++x) {
    *board.field({x, 1}) = {Floor::belt, Direction::east};
  }
  choose();
  EXPECT_FALSE(choices.wishes.power_down);
}

TEST_F(Tactics, UseFourthGearAndTheFlywheel) {
  robot.options.add({Option::fourth_gear, false});
  robot.options.add({Option::flywheel});
  choose();
  EXPECT_EQ(reasoning.plan.back(), Point(4, 6));
  EXPECT_NE(choices.kept, Card{});
}

TEST_F(Tactics, DrawAgainOnlyAHandThatGetsNowhere) {
  robot.options.add({Option::recompile});
  choose();
  EXPECT_FALSE(recompiles);
  turn.hand = {third_left, other_right, other_left, right, left};
  choose();
  EXPECT_TRUE(recompiles);
}

TEST_F(Tactics, HinderARivalByPushingItIntoAPit) {
  board.field({6, 1})->floor = Floor::pit;
  turn.robots[1] = {.presence = Presence::playing, .at = {5, 1}, .lives = 1, .down = true};
  const auto pushed_off = [&] {
    choose();
    Forecast forecast(board);
    forecast.restore({turn.robots});
    for (int number = 1; number <= registers_per_round; ++number) {
      forecast.play_register(plays_in({choices.program}, number, forecast.robots()), number);
    }
    return !forecast.robots()[1].playing() && forecast.robots()[0].playing();
  };
  turn.hand = {move1, other_right, other_left, right, left};
  weights.candidates = 32;
  weights.rivals = 0;
  EXPECT_FALSE(pushed_off());
  weights.rivals = 1;
  EXPECT_TRUE(pushed_off());
  EXPECT_EQ(reasoning.note, "Hinder a rival");
}

TEST(Planner, NeverPlansWorseThanCardByCardAndOftenBetter) {
  const auto board = unseen_board(1);
  Course course(*board, {});
  const Temperament temperament{{course, course, {}},
                                {&tactic::head_for_checkpoint(), &tactic::avoid_harm()}};
  int better = 0;
  for (int deal = 0; deal < 100; ++deal) {
    SeatTurn turn{.round = 1};
    const Point dock = board->docks()[deal % 4];
    turn.robots[0] = {.presence = Presence::playing, .at = dock, .lives = 3, .archive = dock};
    turn.hand = deal_round(deal, 1, turn.robots, {}).hands[0];
    const float whole = plan_whole_programs(temperament, turn, 1).front().cost;
    const float by_card = plan_card_by_card(temperament, turn).cost;
    ASSERT_LE(whole, by_card);
    better += whole < by_card ? 1 : 0;
  }
  EXPECT_GT(better, 50);
}

TEST(Potential, IsTheMeanOfItsNeighboursAndLeadsRoundAWallToTheGoal) {
  Board board = Board::plain(9, 9);
  for (int x = 0; x < 7; ++x) {
    board.field({x, 4})->edge(Direction::north).wall = true;
  }
  board.field({7, 2})->floor = Floor::pit;
  constexpr Point goal{1, 7};
  const PotentialField field(board, goal, 0);
  const auto potential = [&](Point at) { return 1 - std::exp(-field.height(at)); };
  EXPECT_EQ(potential(goal), 0);
  EXPECT_EQ(potential({7, 2}), 1);
  EXPECT_NEAR(potential({4, 7}),
              (potential({3, 7}) + potential({5, 7}) + potential({4, 6}) + potential({4, 8})) / 4,
              1e-3);
  for (Point at : board.field_points()) {
    for (int step = 0; step < 40 && at != goal && at != Point(7, 2); ++step) {
      const Point next = at.towards(field.downhill(at));
      ASSERT_LT(field.height(next), field.height(at));
      at = next;
    }
  }
}

TEST(Potential, IsLowerOnABeltThatLeadsToTheGoal) {
  Board board = Board::plain(9, 9);
  for (int y = 1; y < 7; ++y) {
    *board.field({2, y}) = {Floor::belt, Direction::north};
    *board.field({6, y}) = {Floor::belt, Direction::south};
  }
  const PotentialField plain(board, {4, 7}, 0);
  EXPECT_NEAR(plain.height({2, 2}), plain.height({6, 2}), 0.01);
  const PotentialField biased(board, {4, 7}, 2);
  EXPECT_LT(biased.height({2, 2}), plain.height({2, 2}) - 0.5);
  EXPECT_GT(biased.height({6, 2}), plain.height({6, 2}) + 0.5);
}

TEST(Weights, StandInTheManualAsTheyAreDefined) {
  const std::string manual = read_input(SOURCE_DIR "/docs/bots.md");
  for (const WeightInfo& weight : weight_table) {
    const std::string of = weight.only_of.empty() ? "All" : fmt::format("`{}`", weight.only_of);
    EXPECT_THAT(manual, HasSubstr(fmt::format("| `{}` | {} | {} | {} to {} | {} |", weight.name, of,
                                              BotWeights{}.*weight.value, weight.minimum,
                                              weight.maximum, weight.help)));
  }
}

TEST(Weights, AreSavedAndLoadedAndAMistakeIsNamed) {
  ScratchFolder folder;
  const BotWeights bold{.damage = 0.3F, .guesses = 9};
  const std::string file = folder.write("bold.toml", "");
  save_weights(file, bold);
  EXPECT_EQ(load_weights(file), bold);
  EXPECT_THAT(refusal_of([&] { load_weights(folder.write("a.toml", "damge = 1")); }),
              HasSubstr("damage"));
  EXPECT_THAT(refusal_of([&] { load_weights(folder.write("b.toml", "guesses = 2.5")); }),
              HasSubstr("whole"));
}

}  // namespace
}  // namespace rally
