#include "core/readers/cpp/Lexer.h"
#include "core/readers/cpp/TextWindow.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

#include <span>

namespace propscope::test {

class LexerTest : public QObject {
    Q_OBJECT

    static QString tokensOf(const std::string& text)
    {
        cpp::TokenList list;
        cpp::tokenise(text, cpp::Reading::AsHeaderTool, kNewestEngine, list);
        QStringList tokens;
        for (const cpp::Token* at = list.first(); !at->is(cpp::Kind::End); ++at) {
            const QByteArray text = QByteArrayView(at->text()).toByteArray();
            tokens.append(text.toPercentEncoding() + QString(" kind %1 line %2 partner %3")
                                                         .arg(std::to_underlying(at->kind()))
                                                         .arg(at->line().number)
                                                         .arg(at->opens() ? at->partner() - at : 0));
        }
        return tokens.join("; ");
    }

    static std::string randomCode(QRandomGenerator& random, std::size_t longest)
    {
        static const std::vector<Text> pieces = listItems(
            "a,Lamp,_,7,1.5f,const,constant,cons,class,virtual,template,protected,UENUM,UPROPERTY,UPROPERTYX,"
            "DECLARE_,DECLARE_DYNAMIC_DELEGATE,(,),{,},[,],:,::,-,->,=,==,<,<<,>,>>,|,||,;,*,&,/,//,/*,*/,',#,\\,R,"
            "\x7F,\x01,\xC2\xA0,\xE3\x80\x80,\xE5\x85\x89,\xFF");
        static const std::vector<Text> gaps{" ", " ",  "\t",      "\n",        "\r\n",
                                            ",", "\"", {"\0", 1}, "\n#if 0\n", "\n#endif\n"};
        std::string code;
        while (true) {
            const std::vector<Text>& from = random.bounded(3) == 0 ? gaps : pieces;
            const Text piece = from[random.bounded(static_cast<int>(from.size()))];
            if (code.size() + piece.size() > longest)
                return code;
            code += piece;
        }
    }

private slots:
    /// A short text is read byte by byte, and one with room behind it through windows.
    void tokensDoNotDependOnWhereWindowsFall()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 4000; ++round) {
            const std::string code = randomCode(random, cpp::TextWindow::kReach - 4) + " \n;";
            const std::string padded = std::string(random.bounded(70), ' ') + code + std::string(80, ' ');
            QCOMPARE(tokensOf(padded), tokensOf(code));
        }
    }

    void knowsEveryKeywordInAWindow()
    {
        for (const cpp::Keyword& keyword : std::span(cpp::kKeywords).subspan(1)) {
            const std::string text = concat(keyword.text, " ", keyword.text, "x", std::string(200, ' '));
            cpp::TokenList list;
            cpp::tokenise(text, cpp::Reading::AllBranches, kNewestEngine, list);
            QVERIFY2(list.first()[0].is(keyword.kind) && list.first()[1].is(cpp::Kind::Name), text.c_str());
        }
    }

    void readsNamesLongerThanAWindow()
    {
        for (const int length : {63, 64, 65, 200}) {
            const QString name(length, 'x');
            QCOMPARE(tokensOf(name.toStdString() + ";" + std::string(80, ' ')),
                     name + " kind 128 line 1 partner 0; %3B kind 59 line 1 partner 0");
        }
    }

    void refusesTooManyTokensWithoutMakingRoomForMore()
    {
        const std::string text(cpp::kMostTokens + 1'000'000, ';');
        cpp::TokenList list;
        cpp::tokenise(text, cpp::Reading::AllBranches, kNewestEngine, list);
        QCOMPARE(list.refusal ? list.refusal->id : "", "too-many-tokens");
        QVERIFY(list.tokens.capacity() < cpp::kMostTokens + 10'000);
    }

    void classifiesBytesAlikeOnEveryProcessor()
    {
        std::array<char, 256 + cpp::ByteClasses::kWidth> bytes{};
        for (std::size_t at = 0; at < bytes.size(); ++at)
            bytes[at] = static_cast<char>(at);
        for (std::size_t at = 0; at < 256; ++at)
            QVERIFY(cpp::classify(&bytes[at]) == cpp::classifyOneByOne(&bytes[at]));
    }
};

PROPSCOPE_SUITE(LexerTest)

} // namespace propscope::test

#include "LexerTest.moc"
