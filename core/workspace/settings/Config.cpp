#include "core/workspace/settings/Config.h"

#include "core/base/Decode.h"
#include "core/workspace/reading/Damage.h"
#include "core/workspace/settings/JsonFile.h"

#include <QDir>
#include <QJsonArray>

namespace propscope {
namespace {

constexpr int kConfigVersion = 1;

using Checked = std::expected<void, Message>;

/// As in .gitignore: a pattern with a slash is anchored at the folder, `*` stays within a name and `**` does not.
QRegularExpression excludePattern(const QString& folder, QString glob)
{
    glob.replace('\\', '/');
    if (glob.endsWith('/'))
        glob.chop(1);
    const bool anchored = glob.contains('/');
    glob.remove(QRegularExpression("^\\.?/"));
    QString pattern =
        "^" + QRegularExpression::escape(folder.endsWith('/') ? folder : folder + '/') + (anchored ? "" : "(.*/)?");
    for (QStringView rest = glob; !rest.isEmpty();) {
        const qsizetype length = rest.startsWith(u"**/") ? 3 : rest.startsWith(u"**") ? 2 : 1;
        if (length > 1)
            pattern += length == 3 ? "(.*/)?" : ".*";
        else if (rest.front() == '*' || rest.front() == '?')
            pattern += rest.front() == '*' ? "[^/]*" : "[^/]";
        else
            pattern +=
                rest.front().unicode() < 0x80 ? QRegularExpression::escape(rest.first(1)) : rest.first(1).toString();
        rest = rest.sliced(length);
    }
    return QRegularExpression(pattern + "(/|$)", QRegularExpression::CaseInsensitiveOption);
}

class ConfigReader {
public:
    ConfigReader(const JsonFile& file, Config& config) : m_file(file), m_config(config) {}

    Checked readEntry(const QString& key, const QJsonValue& value)
    {
        if (key == "version")
            return value.toInt() == kConfigVersion
                       ? Checked()
                       : failure(key, Phrase("invalid-config",
                                             "%1: this Propscope reads only version 1 of the configuration."));
        if (key == "engineVersion")
            return readEngineVersion(key, value);
        if (key == "encoding")
            return readEncoding(key, value);
        if (key == "exclude")
            return readExcludes(key, value);
        if (key == "severities")
            return readSeverities(key, value);
        if (key == "$schema")
            return {};
        return failure(key, Phrase("invalid-config", "%1: unknown setting \"%2\". The settings are version, "
                                                     "engineVersion, encoding, exclude and severities."));
    }

private:
    Checked failure(const QString& key, Phrase phrase) const
    {
        return std::unexpected(Message(phrase, m_file.placeOf(key), key.toStdString()));
    }

    Checked readEngineVersion(const QString& key, const QJsonValue& value)
    {
        // As a number, 4.20 could not be told from 4.2.
        m_config.version = EngineVersion::parse(value.toString().toStdString());
        if (!m_config.version)
            return failure(key,
                           Phrase("invalid-config",
                                  "%1: \"%2\" must be a version of Unreal Engine 4 or 5 in quotes, such as \"5.4\"."));
        return {};
    }

    Checked readEncoding(const QString& key, const QJsonValue& value)
    {
        m_config.encoding = value.toString().trimmed().toStdString();
        if (m_config.encoding.empty() || !TextEncoding::isKnown(m_config.encoding))
            return failure(key,
                           Phrase("invalid-config",
                                  "%1: \"%2\" must name an encoding that this build knows. Every build knows "
                                  "\"UTF-8\", \"ISO-8859-1\" and \"system\", the code page that Windows is set to."));
        return {};
    }

    Checked readExcludes(const QString& key, const QJsonValue& value)
    {
        const QJsonArray globs = value.toArray();
        const auto isPattern = [](const auto& glob) { return !glob.toString().isEmpty(); };
        if (!value.isArray() || !std::all_of(globs.begin(), globs.end(), isPattern))
            return failure(
                key, Phrase("invalid-config", "%1: \"%2\" must be a list of patterns, such as [\"Plugins/Vendor\"]."));
        for (const auto& glob : globs)
            m_config.excludes.push_back(excludePattern(QFileInfo(m_config.path).path(), glob.toString()));
        return {};
    }

    Checked readSeverities(const QString& key, const QJsonValue& value)
    {
        if (!value.isObject())
            return failure(key, Phrase("invalid-config", "%1: \"%2\" must be an object of check ids and severities."));
        const QJsonObject entries = value.toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const std::string word = entry.value().toString().trimmed().toLower().toStdString();
            SeveritySetting setting{entry.key().toStdString(), std::nullopt, m_file.placeOf(entry.key())};
            for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
                if (word == severityId(severity))
                    setting.severity = severity;
            }
            if (!setting.severity && word != "off")
                return failure(entry.key(), Phrase("invalid-config",
                                                   "%1: the severity of \"%2\" must be error, warning, note or off."));
            m_config.severities.push_back(std::move(setting));
        }
        return {};
    }

    const JsonFile& m_file;
    Config& m_config;
};

std::expected<Config, Message> readConfig(const QString& path)
{
    const auto file = JsonFile::read(path);
    if (!file)
        return std::unexpected(placed(path, file.error()));
    Config config{.path = path};
    ConfigReader reader(*file, config);
    for (auto entry = file->root().begin(); entry != file->root().end(); ++entry) {
        if (const Checked read = reader.readEntry(entry.key(), entry.value()); !read)
            return std::unexpected(read.error());
    }
    return config;
}

} // namespace

bool Config::isExcluded(const QString& absolutePath) const
{
    return std::ranges::any_of(
        excludes, [&](const QRegularExpression& pattern) { return pattern.match(absolutePath).hasMatch(); });
}

std::expected<Config, Message> findConfig(const QString& folder)
{
    QDir directory(folder);
    do {
        if (directory.exists(kConfigFileName))
            return readConfig(directory.filePath(kConfigFileName));
    } while (!directory.exists(".git") && !directory.isRoot() && directory.cdUp());
    return Config();
}

} // namespace propscope
