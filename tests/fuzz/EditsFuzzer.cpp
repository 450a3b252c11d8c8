#include "core/edits/JsonSetting.h"
#include "core/edits/Placement.h"
#include "core/edits/TextEdits.h"
#include "core/link/Linker.h"
#include "core/readers/header/HeaderReader.h"
#include "core/workspace/editing/FixPlacer.h"

#include <cstdlib>

namespace {

using namespace propscope;
using FilePtr = std::shared_ptr<const EditableFile>;

void placeAndApply(const Fix& fix, const FilePtr& file)
{
    PlacementMerger merger;
    EditPlacer placer(file->text, kNewestEngine);
    for (const TextEdit& edit : fix.textEdits) {
        const auto replacements = placer.place(edit);
        if (replacements)
            merger.add({placedIn(file, *replacements)});
    }
    for (const PlacedEdits& edits : merger.merged()) {
        std::vector<Replacement> inBytes = edits.inBytes();
        if (edits.replacements.back().span.end > file->text.size() || !putInOrder(inBytes) ||
            inBytes.back().span.end > file->bytes->size())
            std::abort();
        spliced(*file->bytes, inBytes);
        edits.patch();
    }
}

void editMember(const Property& member, const FilePtr& file)
{
    using enum Edit::Kind;
    const Subject subject{member.owner, {&member}};
    std::vector<Edit> edits{{AddSpecifier, "Interp", &member},
                            {AddMetadata, "UIMin", &member, nullptr, "0"},
                            {Initialise, {}, &member, nullptr, "0"},
                            {AddSetter, "SetIt", &member, member.owner}};
    for (const Entry& entry : member.decl->markup.specifiers)
        edits.push_back({RemoveSpecifier, std::string(entry.key), &member});
    for (const Entry& entry : member.decl->markup.metadata)
        edits.push_back({RemoveMetadata, std::string(entry.key), &member});
    Fix fix = fixFromEdits({}, edits, &subject);
    fix.textEdits.push_back(commentAbout(member.location(), "// Why"));
    placeAndApply(fix, file);
}

void editType(const Type& type, const FilePtr& file)
{
    using enum Edit::Kind;
    std::vector<Edit> edits{{AddTypeSpecifier, "Config", nullptr, &type, "Game"},
                            {RemoveTypeSpecifier, "HideCategories", nullptr, &type, "Actor"},
                            {AddMember, "Go", nullptr, &type, "void Go();", {}, "Go.h"},
                            {UnhideFunction, "SetIt", nullptr, &type},
                            {AddDefinition, "Go", nullptr, &type, "void Go()\n{\n}", {type.file}}};
    for (const FunctionDecl& function : type.decl->functions) {
        const Edit::Kind kind = function.name.size() % 2 == 0 ? UndeprecateFunction : SetFunctionCategory;
        edits.push_back({kind, std::string(function.name), nullptr, &type, "Light"});
    }
    for (const FunctionDecl& method : type.decl->plainMethods) {
        edits.push_back({ReflectMethod, std::string(method.name), nullptr, &type});
        edits.push_back({AddStatement, std::string(method.name), nullptr, &type, "Go();", {type.file, method.line}});
    }
    placeAndApply(fixFromEdits({}, edits), file);
}

} // namespace

/// Places every kind of edit in a header's bytes, and treats the same bytes as an .ini file and as JSON.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto file = std::make_shared<const EditableFile>(
        FileChange{"Fuzz.h", {}, std::string(reinterpret_cast<const char*>(data), size)}, Text());
    const ProjectPtr project = linkProject(
        {}, {{.path = "Fuzz.h", .contents = std::make_shared<FileContents>(readHeader(file->text, {"Fuzz.h"}))}});
    for (const Type& type : project->projectTypes()) {
        editType(type, file);
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& member : members)
                editMember(member, file);
        }
    }
    placeAndApply(fixFromEdits({}, {{.kind = Edit::Kind::AddIniLines, .name = "S", .value = "K=1", .path = "Fuzz.h"}}),
                  file);
    if (const auto setting = settingInJson(file->text, "severities", "id", "off"))
        spliced(file->text, {&*setting, 1});
    return 0;
}
