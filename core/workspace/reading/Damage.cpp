#include "core/workspace/reading/Damage.h"

#include "core/base/Utf8.h"

#include <QDir>

namespace propscope {

FileContents refusal(Severity severity, Message why, Line line)
{
    FileContents contents{.format = Format::Code};
    contents.diagnostics.emplace_back(severity, line, std::move(why));
    return contents;
}

Line lineAt(Text text, std::size_t offset)
{
    return {static_cast<std::uint32_t>(1 + std::ranges::count(text.substr(0, offset), '\n'))};
}

std::optional<Diagnostic> findMergeConflict(Text text)
{
    for (std::size_t at = text.find(kConflictMarker); at != Text::npos; at = text.find(kConflictMarker, at + 1)) {
        if (at == 0 || text[at - 1] == '\n')
            return Diagnostic(Severity::Warning, lineAt(text, at),
                              Phrase("merge-conflict", "A merge conflict begins here. Resolve it first."));
    }
    return std::nullopt;
}

std::optional<Diagnostic> findZeroBytes(Text text)
{
    using namespace std::string_view_literals;
    const std::size_t first = text.find('\0');
    if (first == Text::npos)
        return std::nullopt;
    if (first < 2 && text.size() > first + 2 && text[first + 1] != '\0' && text[first + 2] == '\0')
        return Diagnostic(Severity::Warning, Line(),
                          Phrase("undecodable-text", "This looks like UTF-16 without a byte order mark. Save the file "
                                                     "as UTF-8, or set \"encoding\" in .propscope.json."));
    const std::size_t run = text.find("\0\0"sv, first);
    if (run == Text::npos)
        return std::nullopt;
    return Diagnostic(Severity::Warning, lineAt(text, run),
                      Phrase("zeroed-file", "Zero bytes stand here in place of text, as after a crash or a failed "
                                            "copy. Restore the file from version control."));
}

Diagnostic undecodableText(Text text, Text encoding)
{
    return {Severity::Note, lineAt(text, text.find(kReplacementBytes)),
            Message(Phrase("undecodable-text",
                           "The file is not valid %1, so some characters were replaced. Save it as UTF-8, or name its "
                           "code page under \"encoding\" in .propscope.json."),
                    encoding)};
}

Message placed(const QString& path, const Diagnostic& fault)
{
    const std::string file = QDir::toNativeSeparators(path).toStdString();
    return {Phrase("placed", "%1: %2"),
            fault.line.known() ? concat(file, ":", std::to_string(fault.line.number)) : file, fault.message};
}

} // namespace propscope
