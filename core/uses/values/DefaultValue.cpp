#include "core/uses/values/DefaultValue.h"

#include "core/model/Defaults.h"
#include "core/rules/config/Config.h"
#include "core/rules/config/ConfigClass.h"
#include "core/rules/config/IniSetting.h"
#include "core/uses/StoredMember.h"
#include "core/uses/values/ValueText.h"

#include <utility>

namespace propscope {
namespace {

using MemberPath = std::span<const Property* const>;

std::string fileNameOf(const SourceFile& file)
{
    return file.path.substr(file.path.rfind('/') + 1);
}

/// From the root down to `type`, starting at `first`.
std::vector<const Type*> classesBetween(const Type* first, const Type& type)
{
    std::vector<const Type*> classes;
    for (const Type* each = &type; each; each = each == first ? nullptr : each->parent)
        classes.insert(classes.begin(), each);
    return classes;
}

struct DefaultsOfLargeBlueprints {
    explicit DefaultsOfLargeBlueprints(const Project& project)
    {
        for (const Type& type : project.types()) {
            if (!type.table || type.decl->defaults.empty())
                continue;
            for (const Value& value : type.decl->defaults.front().values)
                values.emplace(std::pair(&type, findStoredMember(project, type, value.name, value.guid).property),
                               &value);
        }
    }

    std::map<std::pair<const Type*, const Property*>, const Value*> values;
};

const Value* storedValueOf(const Project& project, const Type& type, std::span<const Value> values,
                           const Property& wanted)
{
    if (type.table && !type.decl->defaults.empty() && values.data() == type.decl->defaults.front().values.data()) {
        const auto& indexed = project.derived<DefaultsOfLargeBlueprints>().values;
        const auto entry = indexed.find({&type, &wanted});
        return entry == indexed.end() ? nullptr : entry->second;
    }
    const auto found = std::ranges::find_if(values, [&](const Value& value) {
        return findStoredMember(project, type, value.name, value.guid).property == &wanted;
    });
    return found == values.end() ? nullptr : &*found;
}

class DefaultFinder {
public:
    DefaultFinder(const Project& project, const Property& leaf) : m_project(project), m_leaf(leaf) {}

    /// The innermost struct has the first word, and each holder overrides what it holds.
    DefaultValue find(const Subject& subject)
    {
        const MemberPath path = subject.path;
        for (std::size_t at = path.size(); at-- > 0;) {
            const Type* holder = at == 0 ? subject.object : path[at - 1]->type.value.target;
            addLevel(holder ? *holder : *path[at]->owner, path.subspan(at));
            // An element does not start with the container's value.
            if (at > 0 && path[at - 1]->type.container != Container::None)
                return std::move(m_value);
        }
        if (subject.holder && subject.holder->path.size() == 1)
            addComponent(*subject.holder->object, subject.holder->leaf(), subject);
        return std::move(m_value);
    }

private:
    void add(ValueStep step)
    {
        if (!m_value.steps.empty() && m_value.steps.back().origin == ValueOrigin::Zero)
            m_value.steps.pop_back();
        m_value.steps.push_back(std::move(step));
        m_value.doubt = {};
    }

    void addLevel(const Type& object, MemberPath path)
    {
        const Property& property = *path.front();
        if (path.size() == 1)
            addDeclaration(property);
        else if (!property.decl->defaultValue.empty() && !property.owner->isBlueprint())
            add({ValueOrigin::Initialiser, {}, fileNameOf(*property.owner->file), property.location(), property.owner});
        std::optional<ValueStep> ini = iniStep(object, path);
        for (const Type* type : classesBetween(property.owner, object)) {
            if (!type->isBlueprint()) {
                addConstructors(*type, path);
                continue;
            }
            // A Blueprint's own section is applied again after that Blueprint is loaded.
            if (ini && (!ini->type->isBlueprint() || ini->type == type->parent))
                add(*std::exchange(ini, std::nullopt));
            addBlueprint(*type, path);
        }
        if (ini)
            add(std::move(*ini));
    }

    void addComponent(const Type& host, const Property& pointer, const Subject& subject)
    {
        if (!pointer.owner->isBlueprint())
            m_value.doubt = {Phrase("value-owner-may-set", "The constructor of %1 may change its component."),
                             pointer.owner->name()};
        const Text name = componentNameOf(m_project, host, pointer);
        for (const Type* type : classesBetween(pointer.owner, host)) {
            for (const ObjectDefaults& object : type->decl->defaults) {
                const bool isIt = equalsIgnoringCase(object.component, name);
                if (const Value* value = isIt ? storedAt(*subject.object, object.values, subject.path) : nullptr)
                    addStored(*type, *value);
            }
        }
    }

    void addDeclaration(const Property& property)
    {
        const Type& owner = *property.owner;
        const PropertyDecl& decl = *property.decl;
        ValueStep step{ValueOrigin::Initialiser, {}, fileNameOf(*owner.file), property.location(), &owner};
        if (owner.isBlueprint()) {
            step.origin = ValueOrigin::Blueprint;
            step.place = owner.name();
            step.text = decl.defaultValue.empty() ? shownZero(property) : decl.defaultValue;
        } else if (owner.format() != Format::Header) {
            step.origin = ValueOrigin::Unread;
            step.place = owner.name();
        } else if (decl.traits.has(MemberTrait::Initialised)) {
            step.text = shownExpression(property, decl.defaultValue);
        } else {
            step.origin = ValueOrigin::Zero;
            step.text = shownZero(property);
        }
        add(std::move(step));
        if (m_value.winner().origin == ValueOrigin::Zero && owner.kind() == TypeKind::Struct &&
            holdsNoConstructor(property))
            m_value.doubt = {Phrase("value-uninitialised", "Outside an object's own memory, nothing zeroes a struct.")};
    }

    static bool holdsNoConstructor(const Property& property)
    {
        const ValueType& value = property.type.value;
        return property.type.container == Container::None &&
               ((value.kind >= ValueKind::Bool && value.kind <= ValueKind::Double) || value.kind == ValueKind::Enum ||
                value.wrapper == Wrapper::RawPointer);
    }

    void addConstructors(const Type& type, MemberPath path)
    {
        bool wasRead = false;
        for (const auto& constructor : m_project.facts<fact::Constructor>(type.name())) {
            wasRead = true;
            if (type.kind() == TypeKind::Class || constructor->needsNoArguments)
                addAssignments(type, constructor, path);
        }
        const bool declaresOne = type.declaresMethod(type.name());
        if (!wasRead && (declaresOne || (type.format() != Format::Header && &type != path.front()->owner)))
            m_value.doubt = {Phrase("value-constructor-unread", "The constructor of %1 was not read, and may set it."),
                             type.name()};
    }

    void addAssignments(const Type& type, const Located<fact::Constructor>& constructor, MemberPath path)
    {
        std::optional<ValueStep> step;
        for (const auto& assignment : assignmentsTo(m_project, type, constructor, path.front()->name())) {
            const bool isPlain = path.size() == 1 && !assignment->value.empty();
            std::string text = isPlain ? shownExpression(m_leaf, assignment->value) : std::string();
            // Two different values stand in branches, of which only the running code knows the right one.
            if (step && step->text != text)
                text.clear();
            step = {ValueOrigin::Constructor, std::move(text), concat(type.name(), "()"), assignment.location(), &type};
        }
        if (step)
            add(std::move(*step));
    }

    std::optional<ValueStep> iniStep(const Type& object, MemberPath path) const
    {
        const Property& property = *path.front();
        const Overlay overlay(m_project);
        if (!property.flags.has(PropertyFlag::Config) ||
            judgeConfig(overlay, {&object, {&property}}, Trace()) != Verdict::Yes)
            return std::nullopt;
        const Text name = configNameOf(overlay, sectionClassOf(overlay, object, property)).name;
        const IniSetting setting = iniSettingOf(overlay, object, property, name);
        if (!setting.winner)
            return std::nullopt;
        const auto text = isArrayInIni(property) ? std::optional(concat("[", joined(setting.values, ", "), "]"))
                                                 : iniMemberValue(setting.values.front(), path.subspan(1));
        if (!text)
            return std::nullopt;
        const LinkedIniLine& line = *setting.winner;
        return ValueStep{ValueOrigin::Ini, text->empty() ? "\"\"" : *text, fileNameOf(*line.file().source),
                         line.location(), line.section->type};
    }

    const Value* storedAt(const Type& object, std::span<const Value> values, MemberPath path) const
    {
        const Value* value = storedValueOf(m_project, object, values, *path.front());
        const Type* inner = path.front()->type.value.target;
        if (path.size() == 1 || !value)
            return value;
        return inner ? storedAt(*inner, value->items(), path.subspan(1)) : nullptr;
    }

    void addStored(const Type& blueprint, const Value& value)
    {
        add({ValueOrigin::Blueprint, shownValue(m_project, &m_leaf, value), std::string(blueprint.name()),
             blueprint.location(), &blueprint});
    }

    void addBlueprint(const Type& blueprint, MemberPath path)
    {
        const bool declaresIt = path.size() == 1 && m_leaf.owner == &blueprint;
        if (blueprint.decl->defaults.empty()) {
            if (!declaresIt)
                m_value.doubt = {
                    Phrase("value-defaults-unread", "The defaults of %1 were not read, and may override it."),
                    blueprint.name()};
            return;
        }
        const Value* value = storedAt(blueprint, blueprint.decl->defaults.front().values, path);
        if (!value)
            return;
        if (declaresIt && m_value.winner().origin == ValueOrigin::Blueprint)
            m_value.steps.pop_back();
        addStored(blueprint, *value);
    }

    const Project& m_project;
    const Property& m_leaf;
    DefaultValue m_value;
};

} // namespace

Text valueOriginId(ValueOrigin origin)
{
    static constexpr Text ids[] = {"zero", "unread",    "initialiser", "constructor",
                                   "ini",  "blueprint", "object",      "startUp"};
    return ids[std::to_underlying(origin)];
}

bool ValueStep::saysAnything() const
{
    return !text.empty() ||
           (origin != ValueOrigin::Zero && origin != ValueOrigin::Unread && origin != ValueOrigin::Blueprint);
}

Message ValueStep::shownText() const
{
    if (!text.empty())
        return Message::verbatim(text);
    if (origin == ValueOrigin::Unread)
        return Phrase("value-not-known", "not known");
    return saysAnything() ? Phrase("value-in-code", "set by code") : Phrase("value-of-type", "its type's default");
}

Message ValueStep::source() const
{
    switch (origin) {
    case ValueOrigin::Zero: return Phrase("value-source", "since nothing sets it");
    case ValueOrigin::Unread: return {Phrase("value-source", "since the code of %1 was not read"), place};
    case ValueOrigin::Constructor: return {Phrase("value-source", "from the constructor %1"), place};
    case ValueOrigin::StartUp: return {Phrase("value-source", "set later, in %1"), place};
    default: return {Phrase("value-source", "from %1"), place};
    }
}

Text componentNameOf(const Project& project, const Type& host, const Property& pointer)
{
    for (const Type* type = &host; type && !type->decl->defaults.empty(); type = type->parent) {
        if (const Value* reference = storedValueOf(project, *type, type->decl->defaults.front().values, pointer))
            return reference->text.substr(reference->text.find_last_of(".:") + 1);
    }
    return pointer.name();
}

DefaultValue defaultValueOf(const Project& project, const Subject& subject)
{
    return DefaultFinder(project, subject.leaf()).find(subject);
}

} // namespace propscope
