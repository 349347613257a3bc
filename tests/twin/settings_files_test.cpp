// Parameter and condition files, as the program writes them and as people do.
#include <gmock/gmock.h>

#include <set>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class SettingsFiles : public testing::Test {
 protected:
  Parameters parameters(const std::string& text) {
    return load_parameters(folder.write("mine.toml", text));
  }

  Condition condition(const std::string& text) {
    return load_condition(folder.write("mine.toml", text));
  }

  std::string parameters_refusal(const std::string& text) {
    return refusal_of([&] { parameters(text); });
  }

  std::string condition_refusal(const std::string& text) {
    return refusal_of([&] { condition(text); });
  }

  ScratchFolder folder;
};

TEST_F(SettingsFiles, ParametersComeBackAsSaved) {
  for (const auto limit : {&ParameterInfo::minimum, &ParameterInfo::maximum}) {
    Parameters saved;
    for (std::size_t number = 0; number < parameter_count; ++number) {
      saved.set(static_cast<Parameter>(number), parameter_table[number].*limit);
    }
    save_parameters(saved, folder.path("saved.toml"));
    EXPECT_EQ(load_parameters(folder.path("saved.toml")), saved);
  }
}

TEST_F(SettingsFiles, SavedParametersExplainThemselves) {
  Parameters saved;
  saved.set(Parameter::correction, static_cast<int>(Correction::classic));
  EXPECT_THAT(parameters_as_toml(saved),
              AllOf(HasSubstr("version = 1\n"), HasSubstr("correction = \"classic\""),
                    HasSubstr(info(Parameter::step_rate).help), HasSubstr(" steps/s\n")));
}

TEST_F(SettingsFiles, ReadsParametersAsPeopleTypeThem) {
  Parameters expected;
  expected.set(Parameter::correction, static_cast<int>(Correction::none));
  expected.set(Parameter::steps_per_field, 771);
  for (const char* text :
       {"correction = \"none\"\nsteps_per_field = 771",
        "\xEF\xBB\xBFVersion=1.0\r\nCORRECTION='None'\r\nSteps_Per_Field=771.0\r\n",
        "steps_per_field = \" 771 \"  # measured\n\ncorrection = 0\n"}) {
    EXPECT_EQ(parameters(text), expected) << text;
  }
}

TEST_F(SettingsFiles, RefusesBadParametersByLineAndName) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"step_rte = 700", "\"step_rte\": unknown name; did you mean step_rate?"},
      {"x = 700", "\"x\": unknown name; the names are correction, "},
      {"step_rate = 99999999999", "\"step_rate\": 99999999999 is out of range; give 200 to"},
      {"step_rate = nan", "\"step_rate\": nan is out of range"},
      {"step_rate = 700.5", "\"step_rate\": 700.5 is not a whole number"},
      {"step_rate = \"fast\"", "\"step_rate\": \"fast\" is not a number"},
      {"step_rate = [700]", "\"step_rate\": give one number"},
      {"step_rate = 700,0", "\"step_rate = 700,0\": write numbers with a decimal point, not a"},
      {"step_rate = '700,0'", "\"step_rate\": \"700,0\": write numbers with a decimal point"},
      {"Steps_per_turn = 415", "\"steps_per_turn\": this is given twice"},
      {"correction = \"best\"",
       "\"correction\": there is no \"best\"; choose one of none, classic"},
      {"correction = classic", "\"correction = classic\" is not TOML"},
      {"version = 0", "\"version\": 0 is out of range"},
  };
  for (const auto& [line, message] : cases) {
    EXPECT_THAT(parameters_refusal("steps_per_turn = 415\n" + line),
                HasSubstr("mine.toml: line 2: " + message));
  }
}

TEST_F(SettingsFiles, BlamesANewerVersionBeforeItsUnknownNames) {
  EXPECT_THAT(parameters_refusal("turbo = 1\nversion = 2"), HasSubstr("use a newer rallytwin"));
}

TEST_F(SettingsFiles, RefusesWhatIsTooLargeOrTooDeep) {
  EXPECT_THAT(condition_refusal(std::string(40'000, '#')), HasSubstr("limit of 32 KiB"));
  std::string dotted;
  while (dotted.size() < 32'700) {
    dotted += "a.";
  }
  EXPECT_THAT(condition_refusal(dotted + "a = 1"), HasSubstr("nested deeper than the limit"));
  EXPECT_THAT(condition_refusal("a = " + std::string(30'000, '[')), HasSubstr("nested"));
}

TEST_F(SettingsFiles, ConditionsComeBackAsSaved) {
  Condition saved{.name = "saved"};
  for (const ConditionInfo& number : condition_table) {
    saved.*number.member = number.minimum + (number.maximum - number.minimum) / 7;
  }
  saved.overrides = {{2, &Condition::left_wheel_mm, 12.3},
                     {2, &Condition::slip_percent, 1e-7},
                     {8, &Condition::wheel_base_mm, 34}};
  save_condition(saved, folder.path("saved.toml"), "Two lines\r\nof \x01 remarks");
  EXPECT_EQ(load_condition(folder.path("saved.toml")), saved);
}

TEST_F(SettingsFiles, AConditionStartsFromItsBaseAndARobotFromTheCondition) {
  const Condition read =
      condition("adc_noise_sd = 1\nbase = \"Worst\"\n[Robot.2]\nadc_noise_sd = 3\n");
  Condition expected = worst_condition;
  expected.name = "mine";
  expected.adc_noise_sd = 1;
  EXPECT_EQ(condition_for_robot(read, 1), expected);
  expected.adc_noise_sd = 3;
  EXPECT_EQ(condition_for_robot(read, 2), expected);
  EXPECT_EQ(condition("adc_noise_sd = 1").heading_bound_deg, 0);
}

TEST_F(SettingsFiles, RefusesBadConditionsByLineAndName) {
  EXPECT_THAT(condition_refusal("base = \"nice\""), HasSubstr("start from ideal, typical or"));
  EXPECT_THAT(condition_refusal("slip_percent = -1"), HasSubstr("out of range; give 0 to 10"));
  EXPECT_THAT(condition_refusal("[robot.9]\nslip_percent = 1"), HasSubstr("to [robot.8]"));
  EXPECT_THAT(condition_refusal("[robot.1]\ndirt_percent = 1"),
              HasSubstr("line 2: \"robot.1.dirt_percent\": all robots share the floor"));
  EXPECT_THAT(condition_refusal("[robot.1]\nbase = \"worst\""), HasSubstr("top of the file"));
  EXPECT_THAT(refusal_of([] { load_condition("muddy"); }),
              AllOf(HasSubstr("muddy: no such file"), HasSubstr("ideal, typical, worst, dirty")));
}

TEST_F(SettingsFiles, EveryOfferedConditionLoadsUnderItsName) {
  ASSERT_GT(condition_names().size(), conditions.size());
  for (const std::string& name : condition_names()) {
    EXPECT_EQ(load_condition(name).name, name);
  }
  EXPECT_EQ(load_condition("Typical"), typical_condition);
  EXPECT_EQ(load_condition(folder.write("worst.toml", "version = 1")).name, "worst.toml");
}

TEST(ConditionTable, HasEachNumberOnceWithTheFixedConditionsInRange) {
  std::set<const double*> members;
  for (const ConditionInfo& number : condition_table) {
    members.insert(&(ideal_condition.*number.member));
    for (const Condition& fixed : conditions) {
      EXPECT_THAT(fixed.*number.member,
                  AllOf(testing::Ge(number.minimum), testing::Le(number.maximum)));
    }
  }
  EXPECT_EQ(members.size(), condition_table.size());
  EXPECT_EQ(sizeof(Condition), sizeof(std::string) + sizeof(std::vector<Condition::Override>) +
                                   members.size() * sizeof(double));
}

}  // namespace
}  // namespace rally
