#include "core/checks/Registry.h"
#include "core/link/Specifiers.h"

namespace propscope::checks {
namespace {

constexpr Text kCommonMetadataKeys[] = {"AllowAbstract",
                                        "AllowedClasses",
                                        "AllowPrivateAccess",
                                        "BindWidget",
                                        "BindWidgetAnim",
                                        "BindWidgetOptional",
                                        "Bitmask",
                                        "BitmaskEnum",
                                        "Categories",
                                        "ClampMax",
                                        "ClampMin",
                                        "DeprecatedProperty",
                                        "DeprecationMessage",
                                        "DisplayAfter",
                                        "DisplayPriority",
                                        "EditCondition",
                                        "EditConditionHides",
                                        "ExposeOnSpawn",
                                        "ForceUnits",
                                        "InlineEditConditionToggle",
                                        "MakeEditWidget",
                                        "MultiLine",
                                        "MustImplement",
                                        "ShowOnlyInnerProperties",
                                        "TitleProperty",
                                        "ToolTip",
                                        "UIMax",
                                        "UIMin",
                                        "Units"};
constexpr Text kRetiredSpecifiers[] = {"Localized", "EditInline", "RepRetry"};

bool isAmongIgnoringCase(Text key, std::span<const Text> keys)
{
    return std::ranges::any_of(keys, [key](Text other) { return equalsIgnoringCase(key, other); });
}

std::vector<Text> specifierNames()
{
    std::vector<Text> names;
    for (const SpecifierInfo& specifier : allSpecifiers())
        names.push_back(specifier.name);
    return names;
}

void findUnknownSpecifier(const Property& property, Inspection& inspection)
{
    for (const Entry& specifier : property.decl->markup.specifiers) {
        const Text key = specifier.key;
        if (const SpecifierInfo* known = specifierNamed(key)) {
            if (inspection.version() < known->since)
                inspection.report(
                    property,
                    {Phrase("unknown-specifier", "UE %1 does not have the specifier %2 yet, so UnrealHeaderTool "
                                                 "rejects it. Remove it, or set the engine version if that is wrong."),
                     inspection.version().toString(), key});
        } else if (isAmongIgnoringCase(key, kCommonMetadataKeys)) {
            inspection.report(
                property,
                {Phrase("unknown-specifier",
                        "%1 is metadata, and UnrealHeaderTool rejects it as a specifier. Move it into meta=(...)."),
                 key});
        } else if (isAmongIgnoringCase(key, kRetiredSpecifiers)) {
            inspection.report(property,
                              {Phrase("unknown-specifier", "The specifier %1 was retired, and UnrealHeaderTool rejects "
                                                           "it. Remove it; Instanced replaces EditInline."),
                               key});
        } else if (const auto meant = nearMisses(key, specifierNames(), 1); !meant.empty()) {
            inspection.report(property, {Phrase("unknown-specifier",
                                                "%1 is no specifier, so UnrealHeaderTool rejects it. Did you mean %2?"),
                                         key, meant.front()});
        } else {
            inspection.report(property,
                              {Phrase("unknown-specifier",
                                      "%1 is no specifier of the stock engine, so the build fails unless yours is "
                                      "modified or newer. Remove it, or move it into meta=(...) if it is metadata."),
                               key},
                              Severity::Warning);
        }
    }
}

} // namespace

Check unknownSpecifier()
{
    return {Phrase("unknown-specifier", "A specifier that UnrealHeaderTool does not know"), Severity::Error,
            findUnknownSpecifier, Reach::Headers};
}

} // namespace propscope::checks
