#include "viewer/panels/editor/recipe_panel.hpp"

#include <filesystem>
#include <utility>

#include "firmware/rules/field.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr double greatest_seed = 99'999;

Dial count_dial(const char* label, const char* unit, std::string_view help, double least,
                double most, double usual) {
  return {label, label, unit, help, least, most, usual};
}

}  // namespace

RecipePanel::Wish RecipePanel::draw(const Theme& theme, Rect place) {
  Wish wish = Wish::none;
  {
    Pane pane(theme, "recipe buttons", place.cut_top(88));
    wish = buttons(pane);
  }
  Pane pane(theme, "recipe", place, Pane::Scrolling::on);
  sliders(pane);
  if (wish == Wish::none && !ImGui::IsAnyMouseDown() && std::exchange(changed_, false)) {
    return Wish::changed;
  }
  return wish;
}

RecipePanel::Wish RecipePanel::buttons(Pane& pane) {
  Rect rest = pane.area().inset(16, 10);
  const Rect row = rest.cut_top(32, 8);
  Wish wish = picture_row(pane, rest.cut_top(28)) ? Wish::picture : Wish::none;
  if (button(pane, row.column(0, 2, 8),
             {.name = "generate",
              .icon = icon::wand,
              .label = "Generate",
              .tip = "In place of the board in the editor. Until you edit it, it follows the form.",
              .look = Look::primary})) {
    wish = Wish::generate;
  }
  if (button(pane, row.column(1, 2, 8),
             {.name = "another",
              .icon = icon::shuffle,
              .label = "Another",
              .tip = "Generate with the next seed",
              .look = Look::framed})) {
    recipe.seed = recipe.seed < greatest_seed ? recipe.seed + 1 : 0;
    wish = Wish::generate;
  }
  return wish;
}

bool RecipePanel::picture_row(Pane& pane, Rect row) {
  if (!recipe.picture.empty() &&
      button(pane, row.cut_right(28, 4),
             {.name = "no picture", .icon = icon::close, .tip = "Use no picture"})) {
    recipe.picture.clear();
    changed_ = true;
  }
  const std::string name = std::filesystem::path(recipe.picture).filename();
  return button(pane, row,
                {.name = "picture",
                 .icon = icon::folder,
                 .label = name.empty() ? std::string_view("Pits from a picture…") : name,
                 .tip = "A PNG or JPEG picture, in which dark is pit",
                 .look = name.empty() ? Look::framed : Look::selected});
}

void RecipePanel::sliders(Pane& pane) {
  Rect rest = pane.area().inset(16, 4);
  const auto row = [&]<class Number>(const Dial& dial, Number& value, bool enabled = true) {
    const auto now = static_cast<double>(value);
    const auto asked =
        parameter_row(pane, rest, dial, {.lowest = now, .highest = now}, typing_, enabled);
    if (asked && asked->value != now) {
      value = static_cast<Number>(asked->value);
      changed_ = true;
    }
  };
  row(count_dial("Seed", "", "Each gives another board.", 0, greatest_seed, 1), recipe.seed);
  row(count_dial("Width", "fields", "From west to east.", min_generated_side, max_board_side,
                 usual_board_side),
      recipe.width);
  row(count_dial("Height", "fields", "From south to north.", min_generated_side, max_board_side,
                 usual_board_side),
      recipe.height);
  row(count_dial("Checkpoints", "", "The length of the course.", 1, max_checkpoints,
                 BoardRecipe{}.checkpoints),
      recipe.checkpoints);
  row(count_dial("Docks", "", "With none, robots start at checkpoint 1.", 0, max_robots,
                 BoardRecipe{}.docks),
      recipe.docks);
  heading(pane, rest.cut_top(26, 2), "FOR EACH 100 FIELDS");
  for (std::size_t kind = 0; kind < ingredients.size(); ++kind) {
    const IngredientInfo& info = ingredients[kind];
    const bool by_picture =
        static_cast<Ingredient>(kind) == Ingredient::pits && !recipe.picture.empty();
    row({.name = info.word,
         .label = info.label,
         .help = "As far as there is room.",
         .maximum = info.most_percent,
         .initial = info.usual_percent,
         .whole = false},
        recipe.percent[kind], !by_picture);
  }
  pane.extend_to(rest.y);
}

}  // namespace rally
