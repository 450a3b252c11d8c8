#include "core/model/IniValue.h"
#include "core/readers/ini/IniReader.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const propscope::FileContents contents = propscope::readIni({reinterpret_cast<const char*>(data), size});
    for (const propscope::IniSection& section : contents.sections) {
        for (const propscope::IniLine& line : section.lines) {
            if (const auto items = propscope::iniListItems(line.value))
                propscope::unquotedIniValue(propscope::iniField(*items, "OldName").value_or(""));
        }
    }
    return 0;
}
