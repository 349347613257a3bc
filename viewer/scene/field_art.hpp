// What is printed on each kind of field. Painters here have the field's centre as their origin.
#pragma once

#include <array>

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/field_shapes.hpp"

namespace rally {

// All that decides a field's print, so that equal fields are painted once.
struct FieldPrint {
  Field field;  // without its edges
  BeltShape belt;

  friend bool operator==(const FieldPrint&, const FieldPrint&) = default;
};

FieldPrint print_of(const Board& board, Point at);

// The steel under everything.
void paint_plate(const Painter& painter, bool treaded);

// Over a plate. A belt's lane is left clear, for the moving belt to show through.
void paint_print(const Painter& painter, const FieldPrint& print);

void paint_parking_place(const Painter& painter);

// Against the field's centre.
std::array<glm::vec2, 5> led_places();
void paint_leds(const Painter& painter);

}  // namespace rally
