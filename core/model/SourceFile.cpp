#include "core/model/SourceFile.h"

namespace propscope {
namespace {

struct FormatNames {
    Text id;
    Phrase title;
};

constexpr FormatNames kFormatNames[] = {
    {"header", Phrase("format", "C++ header")},
    {"asset", Phrase("format", "Blueprint asset")},
    {"generated", Phrase("format", "UnrealHeaderTool output")},
    {"text-export", Phrase("format", "Blueprint text export")},
    {"text-dump", Phrase("format", "text dump")},
    {"dumper-7", Phrase("format", "Dumper-7 SDK")},
    {"code", Phrase("format", "C++ source")},
    {"engine-facts", Phrase("format", "built-in engine facts")},
    {"ini", Phrase("format", ".ini file")},
};

} // namespace

Text formatId(Format format)
{
    return kFormatNames[std::to_underlying(format)].id;
}

Phrase formatTitle(Format format)
{
    return kFormatNames[std::to_underlying(format)].title;
}

bool isDamaged(const SourceFile& file)
{
    return std::ranges::any_of(file.contents->diagnostics, [](const Diagnostic& found) {
        return found.severity != Severity::Note && found.id != "property-in-plain-type" && found.id != "several-names";
    });
}

std::string Location::toString() const
{
    if (!file)
        return {};
    return line.known() ? concat(file->path, ":", std::to_string(line.number)) : file->path;
}

} // namespace propscope
