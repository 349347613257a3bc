// Lays a board out as the twin's tiles, robots and host interfaces.
#pragma once
