#include "core/readers/savedreport/IniSections.h"

#include "core/readers/savedreport/JsonNode.h"

namespace propscope::saved {

void readIniSections(const JsonNode& file, FileContents& contents)
{
    Pool& pool = contents.pool;
    contents.format = Format::Ini;
    file["sections"].forEach([&](const JsonNode& section) {
        std::vector<IniLine> lines;
        section["lines"].forEach([&](const JsonNode& line) {
            lines.push_back({pool.keep(line["key"].text()),
                             pool.keep(line["value"].text()),
                             {line["line"].number()},
                             line["action"].word<IniAction>()});
        });
        contents.sections.push_back({pool.keep(section["name"].text()), {section["line"].number()}, pool.keep(lines)});
    });
}

} // namespace propscope::saved
