#include "core/readers/header/FunctionReader.h"

#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/Spelling.h"

namespace propscope::header {
namespace {

bool makesEvent(const Entry& specifier)
{
    static constexpr Text keys[] = {"BlueprintImplementableEvent",
                                    "BlueprintNativeEvent",
                                    "Server",
                                    "Client",
                                    "NetMulticast",
                                    "ServiceRequest",
                                    "ServiceResponse"};
    return std::ranges::any_of(keys, [&](Text key) { return equalsIgnoringCase(specifier.key, key); });
}

FunctionDecl keepFunction(Range head, const cpp::FunctionTail& tail, Output& output)
{
    const Token& name = *head.last;
    FunctionDecl function{.name = output.keep(name.text()),
                          .returnType = keepReturnType(head, output),
                          .line = name.line(),
                          .traits = output.traitsAt(name)};
    if (std::ranges::any_of(head, [](const Token& token) { return token.is(Kind::Static); }))
        function.traits |= MemberTrait::Static;
    if (tail.isConst)
        function.traits |= MemberTrait::Const;
    if (tail.body || tail.isDefaulted)
        function.traits |= MemberTrait::Defined;
    return function;
}

/// The name of the function that is declared at `at`, or the token that shows that there is none.
const Token* findFunctionName(const Token* at)
{
    const Token* const first = at;
    while (!at->is(';') && !at->opens() && !cpp::isBoundary(at)) {
        // A name in capitals is the function's if the declaration ends after its parentheses.
        if (at->isName() && at[1].is('(') && at != first) {
            const Token* after = at[1].next();
            if (!cpp::looksLikeMacro(*at) || !after->isWord() || after->is(Kind::Const) || after->is("override"))
                break;
        }
        at = at->is('<') ? cpp::skipTemplateArguments(at) : std::max(at + 1, cpp::skipDecoration(at));
    }
    return at;
}

} // namespace

const Token* readFunction(const Token* macro, Members& members, Output& output)
{
    const Token* first = macro[1].next();
    while (first->is(';') || (first->is('[') && first->isClosed()))
        first = first->next();
    const Token* name = findFunctionName(first);
    if (!name->isName() || !hasArguments(name)) {
        output.warn(*macro, Phrase("incomplete-function",
                                   "This UFUNCTION was left out: no whole declaration of a function follows it."));
        return first;
    }
    const cpp::FunctionTail tail = cpp::readFunctionTail(name[1].next());
    const Markup markup = readMarkup(macro, macro[1].next(), output);
    FunctionDecl function = keepFunction({first, name}, tail, output);
    function.markup = markup;
    function.parameters = keepParameters(Range::inside(name + 1), output);
    if (std::ranges::any_of(markup.specifiers, makesEvent))
        function.traits |= MemberTrait::Event;
    members.functions.push_back(function);
    return tail.end;
}

const Token* readPlainMethod(const Token* first, const Token* name, Text owner, Members& members, Output& output)
{
    const cpp::FunctionTail tail = cpp::readFunctionTail(name[1].next());
    const bool isConstructor = name->is(owner) && !name[-1].is('~');
    if (isConstructor || isNotableMethod(name->text())) {
        FunctionDecl method = keepFunction({first, name}, tail, output);
        if (isConstructor)
            method.parameters = keepParameters(Range::inside(name + 1), output);
        members.plainMethods.push_back(method);
    }
    const Token* after = name[1].next();
    if (!name->is(owner) && !first->is(Kind::Static) && !tail.isConst && !after->is("override") && !after->is("final"))
        members.methodNames.push_back({output.keep(name->text()), name->line()});
    return tail.end;
}

bool isDelegateMacro(const Token* at)
{
    return at->is(Kind::DynamicDelegate) && hasArguments(at);
}

const Token* readDelegate(const Token* first, const Token* declaration, Output& output)
{
    const Text form = declaration->text();
    Range arguments = Range::inside(declaration + 1);
    const Range returnType = form.contains("_RetVal") ? cpp::takeArgument(arguments) : Range();
    const Range name = cpp::takeArgument(arguments);
    if (name.size() != 1 || !name.first->isName()) {
        output.warn(*declaration, Phrase("incomplete-delegate", "This delegate was left out: it has no name."));
        return declaration[1].next();
    }
    if (form.contains("_SPARSE_")) {
        // Its owner and its property.
        cpp::takeArgument(arguments);
        cpp::takeArgument(arguments);
    }
    TypeDecl type{.comment = output.keepComment(*first),
                  .markup = first == declaration ? output.keepExcerpt({first, first[1].next()})
                                                 : readMarkup(first, first[1].next(), output),
                  .line = name.first->line(),
                  .kind = form.contains("_MULTICAST_") ? TypeKind::MulticastDelegate : TypeKind::Delegate};
    type.name = output.keep(name);
    std::vector<Parameter>& parameters = output.scratch().parameters;
    parameters.clear();
    while (!arguments.empty()) {
        const Range parameterType = cpp::takeArgument(arguments);
        parameters.push_back(keepParameter(parameterType, cpp::takeArgument(arguments).source(), output));
    }
    type.functions = output.keep(std::vector<FunctionDecl>{{.name = type.name,
                                                            .returnType = keepReturnType(returnType, output),
                                                            .parameters = output.keep(parameters),
                                                            .markup = type.markup,
                                                            .line = type.line,
                                                            .traits = output.traitsAt(*declaration)}});
    output.types().push_back(type);
    return declaration[1].next();
}

} // namespace propscope::header
