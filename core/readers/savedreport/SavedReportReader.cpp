#include "core/readers/savedreport/SavedReportReader.h"

#include "core/readers/code/Scanners.h"
#include "core/readers/savedreport/DeclarationReader.h"
#include "core/readers/savedreport/IniSections.h"

#include <new>
#include <unordered_map>

namespace propscope {
namespace saved {
namespace {

/// Rebuilds the files of one origin. Types and diagnostics name their file by its path.
class FileTable {
public:
    FileTable(std::vector<SourceFile>& files, Origin origin) : m_files(files), m_origin(origin) {}

    void readFiles(const JsonNode& list, const std::vector<const FactKind*>& lackedFacts = {})
    {
        list.forEach([&](const JsonNode& node) {
            FileContents& contents = add({.path = std::string(node["path"].name()),
                                          .module = std::string(node["module"].text()),
                                          .plugin = std::string(node["plugin"].text()),
                                          .package = std::string(node["package"].text()),
                                          .moduleKind = node["moduleKind"].word<ModuleKind>(),
                                          .isGamesOwnPlugin = node["gamesOwnPlugin"].truth(),
                                          .isBuilt = !node["built"].exists() || node["built"].truth()});
            contents.format = node.required("format").word<Format>();
            contents.dependsOnVersion = node["dependsOnVersion"].truth();
            contents.lackedFacts = lackedFacts;
            node["facts"].forEach([&](const JsonNode& fact) { readFact(fact, contents); });
            contents.asset.redirectors = DeclarationReader(contents.pool).redirectors(node["redirectors"]);
        });
    }

    void readTypes(const JsonNode& list, Gaps addedGaps)
    {
        list.forEach([&](const JsonNode& node) {
            FileContents* contents = find(node["file"].name());
            if (!contents)
                node["file"].fail(Phrase("report-unlisted-file", "%1 names a file that the report does not list."));
            contents->types.push_back(DeclarationReader(contents->pool).type(node));
            contents->types.back().gaps |= addedGaps;
        });
    }

    FileContents* find(Text path)
    {
        const auto found = m_contents.find(std::string(path));
        return found == m_contents.end() ? nullptr : found->second;
    }

    /// Two entries of one path become one file.
    FileContents& add(SourceFile file)
    {
        FileContents*& known = m_contents[file.path];
        if (!known) {
            auto contents = std::make_shared<FileContents>();
            known = contents.get();
            file.origin = m_origin;
            file.contents = std::move(contents);
            m_files.push_back(std::move(file));
        }
        return *known;
    }

private:
    std::vector<SourceFile>& m_files;
    Origin m_origin;
    std::unordered_map<std::string, FileContents*> m_contents;
};

Diagnostic diagnosticOf(const JsonNode& node)
{
    Diagnostic diagnostic(node["severity"].word<Severity>(), {node["line"].number()},
                          Message::verbatim(node["message"].text()));
    diagnostic.id = node["id"].name();
    return diagnostic;
}

void readSeverities(const JsonNode& list, SavedReport& report)
{
    list.forEach([&report](const JsonNode& node) {
        const auto [id, word] = pairOf(node);
        const std::optional<Severity> severity = fromWord<Severity>(word);
        if (!severity && word != kCheckOff)
            node.fail(Phrase("report-not-severity", "%1 is not a check with its severity."));
        report.severities.push_back({std::string(id), severity, node.place()});
    });
}

std::vector<const FactKind*> kindsLacked(const JsonNode& held)
{
    const auto all = code::factKinds().subspan(held.exists() ? 0 : code::firstReleaseFactKinds().size());
    std::vector<const FactKind*> lacked(all.begin(), all.end());
    held.forEach([&](const JsonNode& id) {
        std::erase_if(lacked, [&](const FactKind* kind) { return kind->id == id.text(); });
    });
    return lacked;
}

SavedReport readVersion1(const JsonNode& root)
{
    const JsonNode engine = root.required("engineVersion");
    const std::optional<EngineVersion> version = EngineVersion::parse(engine.text());
    if (!version)
        engine.fail(Phrase("report-not-version", "%1 is no version of Unreal Engine 4 or 5."));
    SavedReport report{.projectName = std::string(root["project"].text()), .version = *version};
    readSeverities(root["severities"], report);
    if (const JsonNode plugins = root["enabledPlugins"]; plugins.exists()) {
        std::vector<std::string>& names = report.enabledPlugins.emplace();
        plugins.forEach([&names](const JsonNode& name) { names.emplace_back(name.text()); });
    }

    const bool partial = root["partial"].truth();
    FileTable projectFiles(report.files, Origin::Project);
    projectFiles.readFiles(root.required("files"), kindsLacked(root["factKinds"]));
    projectFiles.readTypes(root.required("types"), partial ? Gaps(Gap::Members) : Gaps());
    report.iniCoverage = root["iniFiles"].exists() ? IniCoverage::ProjectClasses : IniCoverage::None;
    root["iniFiles"].forEach([&projectFiles](const JsonNode& node) {
        readIniSections(node, projectFiles.add({.path = std::string(node["path"].name()),
                                                .plugin = std::string(node["plugin"].text())}));
    });
    FileTable engineFiles(report.files, Origin::InstalledEngine);
    engineFiles.readFiles(root["engineFiles"]);
    engineFiles.readTypes(root["engineTypes"], {});

    root["diagnostics"].forEach([&](const JsonNode& node) {
        if (node["fromLinking"].truth())
            return;
        const Text path = node["file"].text();
        auto& list = path.empty() ? report.diagnostics : projectFiles.add({.path = std::string(path)}).diagnostics;
        list.push_back(diagnosticOf(node));
    });
    if (partial)
        report.diagnostics.emplace_back(
            Severity::Warning, Line(),
            Phrase("partial-report", "This report holds only the rows of a filter or a view. Other types and members "
                                     "are missing, so verdicts and findings may differ from the whole project's."));
    return report;
}

std::expected<SavedReport, Message> readDocument(simdjson::dom::element document)
{
    Text format;
    if (document["format"].get(format) != simdjson::SUCCESS || format != kFormatName)
        return std::unexpected(
            Message(Phrase("not-a-report", "This JSON is not a report from `propscope-cli report`.")));
    try {
        const JsonNode root(document);
        const JsonNode version = root.required("version");
        if (version.number() > kFormatVersion)
            return std::unexpected(
                Message(Phrase("newer-report", "This report has format version %1, and this Propscope "
                                               "reads up to version %2. Use a newer Propscope."),
                        version.number(), kFormatVersion));
        if (version.number() == 0)
            version.fail(Phrase("report-version-zero", "%1 is 0, but versions begin at 1."));
        return readVersion1(root);
    } catch (const Damage& damage) {
        return std::unexpected(Message(Phrase("damaged-report", "The report is damaged: %1"), damage.message));
    }
}

} // namespace
} // namespace saved

bool looksLikeSavedReport(Text head)
{
    // A tool that reorders the keys may have put any of the long lists before "format".
    static constexpr Text signs[] = {saved::kFormatName, "types",       "files",    "diagnostics",
                                     "engineTypes",      "engineFiles", "otherRows"};
    return trimmed(head).starts_with('{') &&
           std::ranges::any_of(signs, [head](Text sign) { return head.contains(concat("\"", sign, "\"")); });
}

std::expected<SavedReport, Message> readSavedReport(Text json)
{
    json = trimmed(json);
    simdjson::dom::parser parser;
    simdjson::dom::element document;
    const simdjson::error_code error =
        json.empty() ? simdjson::EMPTY : parser.parse(json.data(), json.size()).get(document);
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error != simdjson::SUCCESS)
        return std::unexpected(Message(Phrase("report-not-json", "The report is cut short or is not valid JSON: %1"),
                                       Text(simdjson::error_message(error))));
    return saved::readDocument(document);
}

} // namespace propscope
