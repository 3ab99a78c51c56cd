#include "core/formats/tiling_json.h"

#include "core/pieces/words/analysis_json.h"

namespace dominoscope {

std::string tilingJsonOf(const pieces::Tiling& tiling, const pieces::Tray& tray) {
    Json line = Json::object();
    line["pieces"] = pieces::jsonOf(tiling, tray);
    return line.dump() + '\n';
}

} // namespace dominoscope
