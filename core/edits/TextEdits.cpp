#include "core/edits/TextEdits.h"

#include "core/edits/Lines.h"
#include "core/edits/MacroEdits.h"
#include "core/model/MemberTable.h"

namespace propscope {
namespace {

using Anchor = TextEdit::Anchor;

TextEdit anchoredEdit(Location location, Anchor anchor, Text name, Text lines)
{
    const Format format = location.file->contents->format;
    const bool hasText = format == Format::Header || format == Format::Code;
    return {location.file->path, location.line, hasText ? anchor : Anchor::None, std::string(name), std::string(lines)};
}

std::string setterLines(const Edit& edit, const Subject& subject)
{
    const Text parameter = subject.path.front()->name() == "NewValue" ? "InValue" : "NewValue";
    const Text ownIndent = indentAt(subject.path.front()->decl->markup.excerpt, 0);
    std::string body = edit.value.empty() ? concat(subject.pathName(), " = %1;") : edit.value;
    for (std::size_t at = 0; (at = body.find("%1", at)) != Text::npos;)
        body.replace(at, 2, parameter);
    const std::string lines =
        concat("UFUNCTION()\nvoid ", edit.name, "(", parameterTypeFor(*edit.property), " ", parameter, ")",
               body.contains('\n') ? concat("\n{\n", indentedLines(body, ownIndent.empty() ? "\t" : ownIndent), "}")
                                   : concat(" { ", body, " }"));
    const bool isEditorOnly = std::ranges::any_of(
        subject.path, [](const Property* link) { return link->flags.has(PropertyFlag::EditorOnly); });
    return isEditorOnly ? concat("#if WITH_EDITOR\n", lines, "\n#endif") : lines;
}

/// New lines can follow a declaration that ends its own line, outside the blocks that only the editor compiles.
bool canBeFollowed(const Property& property)
{
    const PropertyDecl& decl = *property.decl;
    if (decl.declarator.empty() || decl.traits.hasAny({MemberTrait::EditorOnlyData, MemberTrait::WithEditor}))
        return false;
    const Text rest = trimmed(decl.markup.excerpt.substr(decl.declarator.end));
    return rest == ";" || (rest.starts_with(';') && trimmed(rest.substr(1)).starts_with("//") && !rest.ends_with('\\'));
}

TextEdit setterTextEdit(const Edit& edit, const Subject& subject)
{
    const Type& type = *edit.type;
    if (const FunctionDecl* method = ownPlainMethod(type, edit.name))
        return anchoredEdit({type.file, method->line}, Anchor::Method, method->name, "UFUNCTION()");
    const std::string lines = setterLines(edit, subject);
    const Property& outermost = *subject.path.front();
    if (outermost.owner != &type || !canBeFollowed(outermost))
        return anchoredEdit(type.location(), Anchor::TypeEnd, type.name(), lines);
    const Markup& markup = outermost.decl->markup;
    std::string added = concat("\n\n", indentedLines(lines, indentAt(markup.excerpt, 0)));
    added.pop_back();
    return excerptEdit(type, markup, {{Span::at(markup.excerpt.size()), std::move(added)}}, lines);
}

TextEdit initialiserEdit(const Edit& edit)
{
    const PropertyDecl& decl = *edit.property->decl;
    const std::string initialiser = edit.value == "{}" ? edit.value : concat(" = ", edit.value);
    return excerptEdit(*edit.property->owner, decl.declarator.empty() ? Markup{.line = decl.line} : decl.markup,
                       {{Span::at(decl.declarator.end), initialiser}},
                       concat(edit.property->typeName, " ", decl.name, initialiser, ";"));
}

TextEdit textEditFor(const Edit& edit, std::span<const Edit> all, const Subject* subject)
{
    using enum Edit::Kind;
    switch (edit.kind) {
    case AddSpecifier:
    case RemoveSpecifier:
    case AddMetadata:
    case RemoveMetadata:
    case Reflect: return propertyMacroEdit(*edit.property, all);
    case Initialise: return initialiserEdit(edit);
    case AddTypeSpecifier:
    case RemoveTypeSpecifier:
    case UnhideFunction: return typeMacroEdit(*edit.type, all);
    case AddSetter: return setterTextEdit(edit, *subject);
    case ReflectMethod: return anchoredEdit(edit.type->location(), Anchor::Method, edit.name, "UFUNCTION()");
    case UndeprecateFunction:
    case SetFunctionCategory: return functionMacroEdit(edit);
    case AddMember: return anchoredEdit(edit.type->location(), Anchor::TypeEnd, edit.type->name(), edit.value);
    case AddStatement: return anchoredEdit(edit.place, Anchor::FunctionEnd, edit.name, edit.value);
    case AddDefinition: return anchoredEdit({edit.place.file}, Anchor::FileEnd, edit.name, edit.value);
    case AddIniLines: break;
    }
    return {edit.path, edit.place.line, Anchor::IniSection, edit.name, edit.value};
}

bool changesBlueprint(const Edit& edit)
{
    if (edit.kind >= Edit::Kind::AddStatement)
        return false;
    return (edit.kind <= Edit::Kind::Initialise ? edit.property->owner : edit.type)->isBlueprint();
}

} // namespace

std::string parameterTypeFor(const Property& property)
{
    const ValueType& value = property.type.value;
    if (value.kind == ValueKind::Bool)
        return "bool";
    if (value.wrapper == Wrapper::ObjectPtr)
        return concat(value.target ? value.target->name() : value.name, "*");
    const bool isLarge =
        value.kind == ValueKind::Struct || value.kind == ValueKind::String || value.kind == ValueKind::LocalisedText;
    return isLarge ? concat("const ", property.typeName, "&") : std::string(property.typeName);
}

Fix fixFromEdits(Message message, std::vector<Edit> edits, const Subject* subject)
{
    std::vector<TextEdit> textEdits;
    for (const Edit& edit : edits) {
        if (changesBlueprint(edit))
            continue;
        // The edits of one macro all give the same change.
        TextEdit text = textEditFor(edit, edits, subject);
        if (std::ranges::find(textEdits, text) != textEdits.end())
            continue;
        if (!edit.path.empty() && edit.kind != Edit::Kind::AddIniLines)
            textEdits.push_back({text.path, Line(), text.anchor == Anchor::None ? Anchor::None : Anchor::Include,
                                 edit.path, concat("#include \"", edit.path, "\"")});
        textEdits.push_back(std::move(text));
    }
    Fix fix = makeFix(std::move(message), std::move(textEdits));
    fix.edits = std::move(edits);
    return fix;
}

TextEdit commentAbout(Location location, Text comment)
{
    return anchoredEdit(location, Anchor::Comment, location.toString(), comment);
}

} // namespace propscope
