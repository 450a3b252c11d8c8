#pragma once

#include "core/readers/savedreport/Vocabulary.h"

namespace propscope::saved {

class JsonNode;

template <>
struct Words<IniAction> {
    static constexpr Text all[] = {"set", "addUnique", "add", "remove", "forget", "empty", "identifyBy", "none"};
};

/// Reads an entry of a report's `ini` list into the file that it describes.
void readIniSections(const JsonNode& file, FileContents& contents);

} // namespace propscope::saved
