#include "core/workspace/settings/JsonFile.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/workspace/reading/Damage.h"

#include <QDir>
#include <QJsonDocument>

namespace propscope {
namespace {

constexpr qint64 kLargestJsonFile = qint64{32} << 20;

/// Overwrites comments and trailing commas with spaces, so that offsets and lines stay as they are.
void blankExtensions(std::string& text)
{
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const Text rest = Text(text).substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const Text closer = rest[1] == '/' ? "\n" : "*/";
            const std::size_t end = at + std::min(rest.find(closer, 2), rest.size() - closer.size()) + closer.size();
            for (; at < end; ++at)
                text[at] = text[at] == '\n' ? '\n' : ' ';
            --at;
            continue;
        }
        if (isSpace(text[at]))
            continue;
        if ((text[at] == '}' || text[at] == ']') && comma != std::string::npos)
            text[comma] = ' ';
        comma = text[at] == ',' ? at : std::string::npos;
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        }
    }
}

} // namespace

std::expected<JsonFile, Diagnostic> JsonFile::read(const QString& path)
{
    const auto failure = [](Message why, Line line = {}) {
        return std::unexpected(Diagnostic(Severity::Warning, line, std::move(why)));
    };
    InputFile file(path);
    if (!file.isOpen())
        return failure({Phrase("unreadable-file", "The file cannot be read: %1"), file.errorString().toStdString()});
    if (file.size() > kLargestJsonFile)
        return failure(Phrase("invalid-json", "The file is over 32 MB, and so was not read."));
    JsonFile json;
    json.m_path = QDir::toNativeSeparators(path).toStdString();
    std::string storage;
    json.m_text = decodeText(viewOf(file.readAll()), storage);
    for (const auto find : {findZeroBytes, findMergeConflict}) {
        if (std::optional<Diagnostic> damage = find(json.m_text))
            return std::unexpected(std::move(*damage));
    }
    if (trimmed(json.m_text).empty())
        return failure(Phrase("invalid-json", "The file is empty."));
    blankExtensions(json.m_text);

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(json.m_text), &error);
    if (error.error != QJsonParseError::NoError)
        return failure({Phrase("invalid-json", "not valid JSON: %1."), error.errorString().toStdString()},
                       lineAt(json.m_text, static_cast<std::size_t>(std::max(error.offset - 1, 0))));
    if (!document.isObject())
        return failure(Phrase("invalid-json", "expected a JSON object."), {1});
    json.m_root = document.object();
    return json;
}

std::string JsonFile::placeOf(const QString& text) const
{
    const std::size_t offset = m_text.find(concat("\"", text.toStdString(), "\""));
    return offset == std::string::npos ? m_path : concat(m_path, ":", std::to_string(lineAt(m_text, offset).number));
}

} // namespace propscope
