#include "core/readers/package/uses/Reading.h"

namespace propscope::asset {
namespace {

/// Each ties a widget's property to a function or a path of the Blueprint.
void readWidgetBindings(Reading& reading, const Export& blueprint)
{
    const Tags tags = readObjectTentatively(reading.package, blueprint).tags;
    for (const Tags& binding : tags.structs("Bindings")) {
        const Text widgetName = reading.keep(binding.name("ObjectName"));
        if (const Export* widget = reading.childOf(tags.ref("WidgetTree"), widgetName)) {
            reading.contents.uses.push_back({.kind = UseKind::Binding,
                                             .owner = reading.typeName(widget->type),
                                             .member = reading.keep(binding.name("PropertyName")),
                                             .place = widgetName});
        }
        const std::vector<Tags> segments = binding.members("SourcePath").structs("Segments");
        std::vector<std::string> path;
        path.reserve(segments.size());
        for (const Tags& segment : segments)
            path.push_back(segment.name("MemberName"));
        if (path.empty())
            path.push_back(binding.name(binding.name("FunctionName").empty() ? "SourceProperty" : "FunctionName"));
        reading.contents.uses.push_back({.kind = UseKind::Binding,
                                         .owner = reading.typeName(blueprint.self),
                                         .member = reading.keep(joined(path, ".")),
                                         .guid = (segments.empty() ? binding : segments.front()).guid("MemberGuid"),
                                         .place = widgetName});
    }
}

/// `holder` is an animation node, or in later releases a subobject of one.
void readAnimationBindings(Reading& reading, const Export& holder)
{
    const Tags tags = readObjectTentatively(reading.package, holder).tags;
    const Tag* bindings = tags.find("PropertyBindings");
    const Export* graph = reading.package.exportOf(holder.outer);
    if (graph && holder.className.starts_with("AnimGraphNodeBinding"))
        graph = reading.package.exportOf(graph->outer);
    if (!bindings || !graph)
        return;
    const Value map = reading.values.read(*bindings);
    for (const Value& entry : map.items()) {
        if (const Value* path =
                entry.form == ValueForm::Entry ? entry.items().back().member("PropertyPath") : nullptr) {
            reading.contents.uses.push_back({.kind = UseKind::Binding,
                                             .owner = reading.blueprintOf(holder),
                                             .member = reading.dottedPath(*path),
                                             .place = graph->name.keptIn(reading.contents.pool)});
        }
    }
}

} // namespace

void readBindings(Reading& reading)
{
    const bool bindsAnimation = reading.package.hasName("PropertyBindings");
    for (const Export& object : reading.package.exports()) {
        if (object.outer == Ref::Null && object.className.ends_with("WidgetBlueprint"))
            readWidgetBindings(reading, object);
        else if (bindsAnimation && object.className.contains("AnimGraphNode"))
            readAnimationBindings(reading, object);
    }
}

} // namespace propscope::asset
