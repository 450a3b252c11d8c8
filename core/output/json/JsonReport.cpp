#include "core/output/json/JsonReport.h"

#include "core/base/Prefetch.h"
#include "core/output/JsonFields.h"
#include "core/output/json/DeclarationJson.h"
#include "core/output/json/EngineDependencies.h"
#include "core/output/json/IniJson.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/savedreport/Vocabulary.h"

#include <set>

namespace propscope::report {
namespace {

using TypeList = std::vector<const Type*>;
using FileList = std::vector<const SourceFile*>;

constexpr std::size_t kTypesPerChunk = 32;

JsonWriter writerOfItem(std::size_t index, std::string& text)
{
    text += index == 0 ? "\n" : ",\n";
    return JsonWriter(text);
}

/// Writes `"name":[...]` after an earlier field, an item to a line.
void streamChunks(ReportStream& stream, Text name, Pass pass, const ReportStream::ChunkRenderer& render)
{
    stream.write(concat(",\n\"", name, "\":["));
    stream.writeChunks(pass, render);
    stream.write("]");
}

template <typename Items, typename Write>
void streamList(ReportStream& stream, Text name, const Items& items, Write writeItem)
{
    streamChunks(stream, name, {items.size(), 64}, [&](Chunk chunk, std::string& text) {
        for (std::size_t index = chunk.begin; index < chunk.end; ++index) {
            JsonWriter json = writerOfItem(index, text);
            writeItem(json, items[index]);
        }
    });
}

std::string preamble(const Contents& contents)
{
    const ProjectInfo& info = contents.project.info();
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("format", saved::kFormatName).field("version", saved::kFormatVersion);
    json.field("engineVersion", info.version.toString()).field("project", info.name);
    if (contents.isPartial())
        json.field("partial", true).optionalField("filter", contents.options.filter.text());
    if (info.enabledPlugins)
        writeTexts(json, "enabledPlugins", *info.enabledPlugins);
    // A partial report leaves out the .cpp files, and so holds no kind whole.
    json.key("factKinds").beginArray();
    for (const FactKind* kind : code::factKinds()) {
        if (contents.project.knows(*kind) && !contents.isPartial())
            json.value(kind->id);
    }
    json.endArray();
    if (!info.severities.empty()) {
        json.key("severities").beginArray();
        for (const auto& [id, severity, place] : info.severities)
            json.beginArray().value(id).value(severity ? severityId(*severity) : saved::kCheckOff).endArray();
        json.endArray();
    }
    return text;
}

/// Leaves the rows that `types` can hold, in the order of declaration, and returns the others.
std::vector<Row> takeOtherRows(std::vector<Row>& rows)
{
    const auto others =
        std::ranges::stable_partition(rows, [](const Row& row) { return row.isOwn() && row.object->isFromProject(); });
    std::vector<Row> taken(others.begin(), others.end());
    rows.erase(others.begin(), others.end());
    std::ranges::sort(rows, {},
                      [](const Row& row) { return std::tuple(row.object, !row.property->reflected, row.property); });
    rows.erase(std::ranges::unique(rows, {}, &Row::property).begin(), rows.end());
    return taken;
}

TypeList listedTypes(const Contents& contents)
{
    TypeList types;
    for (const Type& type : contents.project.projectTypes()) {
        if (!contents.isPartial() || std::ranges::binary_search(contents.rows, &type, {}, &Row::object) ||
            std::ranges::binary_search(contents.named, &type, {}, &NamedMatch::type))
            types.push_back(&type);
    }
    return types;
}

FileList filesOf(const TypeList& types)
{
    FileList files;
    for (const Type* type : types)
        files.push_back(type->file);
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    return files;
}

FileList projectFiles(const Project& project)
{
    FileList files;
    for (const SourceFile& file : project.files()) {
        if (file.origin == Origin::Project)
            files.push_back(&file);
    }
    return files;
}

/// Judging and writing read all that a type keeps, which lies in the order of the types and has long left the cache.
void prefetchNextChunk(const Project& project, const Type& type)
{
    constexpr std::uintptr_t cacheLine = 64;
    constexpr std::uintptr_t most = 16'384;
    const std::size_t at = project.indexOf(type);
    const Type& later = ahead(project.types(), at, kTypesPerChunk);
    for (std::uintptr_t offset = 0; offset < sizeof(TypeDecl); offset += cacheLine)
        prefetch(reinterpret_cast<const char*>(later.decl) + offset);
    const char* const first = later.name().data();
    const auto distance =
        reinterpret_cast<std::uintptr_t>(ahead(project.types(), at, kTypesPerChunk + 1).name().data()) -
        reinterpret_cast<std::uintptr_t>(first);
    for (std::uintptr_t offset = 0; offset < std::min(distance, most); offset += cacheLine)
        prefetch(first + offset);
}

void prefetchAfter(const Project& project, const SourceFile& file)
{
    const auto at = static_cast<std::size_t>(&file - project.files().data());
    const SourceFile& furthest = ahead(project.files(), at, 12);
    prefetch(furthest.path.data());
    prefetch(&furthest.contents->format);
    prefetch(&furthest.contents->facts);
    prefetch(&furthest.contents->asset);
    prefetch(&furthest.contents->dependsOnVersion);
    prefetch(static_cast<const void*>(ahead(project.files(), at, 8).contents->facts.data()));
    for (const CodeFact* fact : ahead(project.files(), at, 4).contents->facts)
        prefetch(fact);
}

void writeJudgedType(JsonWriter& json, const Project& project, const Type& type, std::span<const Row> rows)
{
    const auto writeMembers = [&json](Text name, std::span<const Row> members) {
        json.beginArray(name);
        for (const Row& row : members) {
            writePropertyFields(json.onNewLine().beginObject(), *row.property, &row.verdicts);
            json.endObject();
        }
        json.endArray();
    };
    writeTypeFields(json.beginObject(), type);
    if (const std::optional<std::vector<Text>> mirrors = mirrorNames(project, type))
        writeTexts(json, "mirrors", *mirrors);
    const auto plain = std::ranges::partition_point(rows, [](const Row& row) { return row.property->reflected; });
    writeMembers("properties", {rows.begin(), plain});
    if (plain != rows.end())
        writeMembers("plainMembers", {plain, rows.end()});
    json.endObject();
}

void writeEngineType(JsonWriter& json, const Type* type)
{
    const auto writeMembers = [&json](Text name, std::span<const Property> members) {
        json.beginArray(name);
        for (const Property& property : members) {
            writePropertyFields(json.onNewLine().beginObject(), property, nullptr);
            json.endObject();
        }
        json.endArray();
    };
    writeTypeFields(json.beginObject(), *type);
    writeMembers("properties", type->properties);
    if (!type->plainMembers.empty())
        writeMembers("plainMembers", type->plainMembers);
    json.endObject();
}

void writeOtherRow(JsonWriter& json, const Row& row)
{
    json.beginObject().field("subject", row.given->name()).field("declaredIn", row.property->owner->name());
    writePropertyFields(json, *row.property, &row.verdicts);
    json.endObject();
}

/// Marks the problems that linking found: it finds them again when the report is reopened.
void streamDiagnostics(ReportStream& stream, const Project& project)
{
    std::set<Text> readingIds;
    for (const Diagnostic& diagnostic : project.info().diagnostics)
        readingIds.insert(diagnostic.id);
    for (const SourceFile& file : project.files()) {
        for (const Diagnostic& diagnostic : file.contents->diagnostics)
            readingIds.insert(diagnostic.id);
    }
    streamList(stream, "diagnostics", project.problems(), [&](JsonWriter& json, const Problem& problem) {
        writeProblemFields(json.beginObject(), problem);
        if (!readingIds.contains(problem.id))
            json.field("fromLinking", true);
        json.endObject();
    });
}

} // namespace

void writeJsonReport(const Project& project, const ReportOptions& options, ReportStream& stream)
{
    // A whole report judges types as it writes them, and so fetches them from memory only once.
    const Contents unjudged{project, options};
    Contents contents = unjudged.isPartial() ? judgeRows(project, options) : unjudged;
    const std::vector<Row> otherRows = options.rows ? takeOtherRows(contents.rows) : std::vector<Row>();
    const TypeList types = listedTypes(contents);
    const auto writeTypes = [&](Chunk chunk, std::string& text) {
        const std::vector<Row> judged = contents.isPartial()
                                            ? std::vector<Row>()
                                            : judgeTypes(project, {types[chunk.begin], chunk.end - chunk.begin}, 1);
        for (std::size_t index = chunk.begin; index < chunk.end; ++index) {
            prefetchNextChunk(project, *types[index]);
            JsonWriter json = writerOfItem(index, text);
            writeJudgedType(json, project, *types[index],
                            std::ranges::equal_range(contents.isPartial() ? contents.rows : judged, types[index], {},
                                                     &Row::object));
        }
    };
    const auto writeListedFile = [&project](JsonWriter& json, const SourceFile* file) {
        prefetchAfter(project, *file);
        writeFile(json, *file);
    };

    stream.write(preamble(contents));
    streamChunks(stream, "types", {types.size(), kTypesPerChunk, Pass::Progress::Advances}, writeTypes);
    if (!otherRows.empty())
        streamList(stream, "otherRows", otherRows, writeOtherRow);
    streamList(stream, "files", contents.isPartial() ? filesOf(types) : projectFiles(project), writeListedFile);
    if (const TypeList engineTypes = engineDependencies(project, types); !engineTypes.empty()) {
        streamList(stream, "engineTypes", engineTypes, writeEngineType);
        streamList(stream, "engineFiles", filesOf(engineTypes), writeListedFile);
    }
    if (project.info().iniCoverage != IniCoverage::None)
        stream.write(concat(",\n\"iniFiles\":", iniFilesJson(project, types)));
    streamDiagnostics(stream, project);
    stream.write("}\n");
}

} // namespace propscope::report
