#include "tests/support/packages/StructWriter.h"

namespace propscope::test {
namespace {

std::string propertyClassOf(const VariableSpec& variable)
{
    static const std::map<std::string, std::string> classes = {{"bool", "Bool"},
                                                               {"byte", "Byte"},
                                                               {"int", "Int"},
                                                               {"float", "Float"},
                                                               {"double", "Double"},
                                                               {"name", "Name"},
                                                               {"string", "Str"},
                                                               {"struct", "Struct"},
                                                               {"object", "Object"},
                                                               {"class", "Class"},
                                                               {"enum", "Enum"},
                                                               {"softobject", "SoftObject"},
                                                               {"mcdelegate", "MulticastInlineDelegate"}};
    switch (variable.container) {
    case ContainerSpec::Array: return "ArrayProperty";
    case ContainerSpec::Set: return "SetProperty";
    case ContainerSpec::Map: return "MapProperty";
    case ContainerSpec::None: break;
    }
    return classes.at(variable.type.category) + "Property";
}

class StructWriter {
public:
    explicit StructWriter(PackageWriter& package) : m_package(package) {}

    void write(const CompiledSpec& type, int next, const std::vector<CompiledSpec>& functions)
    {
        // Written last to first, since each child of an old package names the next.
        std::vector<int> children{0};
        for (std::size_t i = functions.size(); i-- > 0;) {
            write(functions[i], children.back(), {});
            children.push_back(functions[i].self);
        }
        QByteArray fields;
        for (std::size_t i = type.properties.size(); i-- > 0;) {
            if (hasFields())
                fields.prepend(field(type.properties[i]));
            else
                children.push_back(propertyExport(type.properties[i], type.self, children.back()));
        }

        QByteArray bytes = link(next) + wordOf(type.super);
        if (isChained()) {
            bytes += wordOf(children.back());
        } else {
            bytes += wordOf(children.size() - 1);
            for (; children.size() > 1; children.pop_back())
                bytes += wordOf(children.back());
        }
        if (hasFields())
            bytes += wordOf(type.properties.size()) + fields;
        const QByteArray script = "\x04\x0B\x53";
        m_package.setData(type.self, {}, bytes + wordOf(11) + wordOf(script.size()) + script + type.rest);
    }

private:
    bool hasFields() const { return m_package.format().core >= 4; }
    bool isChained() const { return m_package.format().framework < 29; }
    QByteArray link(int next) const { return isChained() ? wordOf(next) : QByteArray(); }

    static QByteArray flagsOf(const VariableSpec& variable)
    {
        return bytesOf(variable.compiledFlags.value_or(variable.flags).bits());
    }

    QByteArray field(const VariableSpec& variable)
    {
        QByteArray bytes = m_package.name(propertyClassOf(variable));
        bytes += m_package.name(variable.name) + wordOf(1);
        bytes += variable.metadata.empty() ? wordOf(0) : wordOf(1) + m_package.pairs(variable.metadata);
        bytes += wordOf(1) + wordOf(8) + flagsOf(variable) + zeros(2) + m_package.name("None") + zeros(1);
        return bytes + extra(variable, 0);
    }

    int propertyExport(const VariableSpec& variable, int outer, int next)
    {
        const int self = m_package.addExport("/Script/CoreUObject." + propertyClassOf(variable), variable.name, outer);
        m_package.setMetadata(self, variable.metadata);
        QByteArray bytes = link(next) + wordOf(1) + flagsOf(variable) + m_package.name("None");
        // The replication condition.
        bytes += zeros(m_package.since(517) ? 1 : 0);
        m_package.setData(self, {}, bytes + extra(variable, self));
        return self;
    }

    QByteArray inner(const TypeSpec& type, int outer)
    {
        const VariableSpec variable{.name = "Inner", .type = type};
        return hasFields() ? field(variable) : wordOf(propertyExport(variable, outer, 0));
    }

    QByteArray extra(const VariableSpec& variable, int self)
    {
        if (variable.container != ContainerSpec::None) {
            const QByteArray first = inner(variable.type, self);
            return variable.container == ContainerSpec::Map ? first + inner(variable.mapped, self) : first;
        }
        const std::string& category = variable.type.category;
        const QByteArray target = wordOf(m_package.importOf(variable.type.object));
        if (category == "bool")
            return {hasFields() ? 6 : 2, '\1'};
        if (category == "class")
            return wordOf(m_package.importOf("/Script/CoreUObject.Class")) + target;
        if (category == "enum")
            return target + inner({"byte"}, self);
        const bool hasTarget = !variable.type.object.empty() || category == "byte" || category == "mcdelegate";
        return hasTarget ? target : QByteArray();
    }

    PackageWriter& m_package;
};

} // namespace

void writeCompiled(PackageWriter& package, const CompiledSpec& owner, const std::vector<CompiledSpec>& functions)
{
    StructWriter(package).write(owner, 0, functions);
}

} // namespace propscope::test
