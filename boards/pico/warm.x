/* More for `hot.x`, which only the blocking loop has RAM for. These screens are drawn about as fast as the bus
   sends them, so from flash their time would depend on which functions happen to share lines of the cache. */
*(.text.*engine*canvas*damage* .text.*engine*widgets*page*draw_page* .text.*bricks*skin*2of*)
*(.text.*bricks*map*view*Picture*draw* .text.*bricks*map*stop*Stop*draw_on*)
*(.text.*bricks*bosses*paint_mirrored* .text.*bricks*title*Title*draw_on*)
