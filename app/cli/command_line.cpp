#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/language/language.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QHashFunctions>

#include <iostream>

namespace dominoscope::app {

namespace {

void declare(CLI::App& parser, const Command& command) {
    for (const Parameter& parameter : command.parameters) {
        const bool isFlag = parameter.name.starts_with('-') && parameter.value.empty();
        CLI::Option* option =
            isFlag ? parser.add_flag(parameter.name, parameter.help)
                   : parser.add_option(parameter.name)->description(parameter.help)->type_name(parameter.value);
        if (parameter.use == Parameter::Use::Required) option->required();
        if (parameter.use == Parameter::Use::Repeated) option->take_all();
        if (parameter.use != Parameter::Use::Repeated || parameter.name.starts_with('-')) continue;
        // Someone else's command line must follow "--", so here it takes no words.
        if (parameter.name == "COMMAND")
            option->expected(0, -1);
        else
            option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
    }
}

Arguments argumentsOf(const CLI::App& parser, const Command& command, const QStringList& afterDashes) {
    std::map<std::string, QStringList> given;
    for (const Parameter& parameter : command.parameters) {
        const std::string name = parameter.name.substr(parameter.name.rfind(',') + 1);
        for (const std::string& value : parser.get_option(name)->results())
            given[name] << QString::fromLocal8Bit(value.c_str());
        if (name == "COMMAND") given[name] << afterDashes;
    }
    return {std::move(given), command.badCall};
}

/// No footer of the parser, since newer CLI11 reflows those.
std::string commandList() {
    std::string list = "\nCommands (dominoscope COMMAND --help tells more):\n";
    for (const Command& each : commands())
        list += "  " + each.name + std::string(12 - each.name.size(), ' ') + each.summary + "\n";
    return list;
}

int runCommand(const Command& command, const Arguments& arguments, char** argv) {
    int count = 1;
    std::unique_ptr<QCoreApplication> application;
    if (command.draws) {
        // No display is needed, and no screen or desktop may change the picture.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A PDF lists its fonts in the order of a hash table.
        QHashSeed::setDeterministicGlobalSeed();
        qputenv("QT_LOGGING_RULES", "default.warning=false");
        for (const char* name :
             {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "DISPLAY"})
            qunsetenv(name);
        application = std::make_unique<QGuiApplication>(count, argv);
    }
    try {
        if (command.draws && arguments.has("--language") && !speak(arguments.oneOf("--language", languages())))
            arguments.reject(tr("the file of that language is damaged"));
        const int status = command.run(arguments);
        if (std::cout.flush()) return status;
        std::cerr << "dominoscope: standard output cannot be written\n";
        return command.badCall == kBadInput ? kCannotBeDone : command.badCall;
    } catch (const Exit& exit) {
        std::cerr << exit.message << '\n';
        return exit.status;
    } catch (const Cancelled&) {
        std::cerr << "dominoscope: " << tr("this takes more time than --seconds allows").toStdString() << '\n';
        return command.badCall;
    } catch (const std::bad_alloc&) {
        std::cerr << "dominoscope: there is not enough memory for this\n";
        return command.badCall;
    } catch (const std::exception& error) {
        std::cerr << "dominoscope: this could not be done: " << error.what() << '\n';
        return command.badCall;
    }
}

} // namespace

int runCommandLine(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const Command window = windowCommand();
    const std::vector<Command>& all = commands();
    const auto named =
        std::find_if(all.begin(), all.end(), [&](const Command& each) { return argc > 1 && each.name == argv[1]; });
    const Command& command = named != all.end() ? *named : window;

    CLI::App parser(command.summary, named != all.end() ? "dominoscope " + command.name : "dominoscope");
    declare(parser, command);
    if (named == all.end()) parser.set_version_flag("--version", "Dominoscope " DOMINOSCOPE_VERSION);
    // What follows "--" is someone else's command line, and is handed over untouched.
    const bool takesCommand = !command.parameters.empty() && command.parameters.back().name == "COMMAND";
    char** const end = takesCommand ? std::find(argv, argv + argc, std::string_view("--")) : argv + argc;
    QStringList afterDashes;
    for (char** word = end + 1; word < argv + argc; ++word)
        afterDashes << QString::fromLocal8Bit(*word);
    std::vector<std::string> words(argv + std::min(argc, named != all.end() ? 2 : 1), end);
    // testlib spells it with one dash, which would be taken for five short flags.
    std::replace_if(
        words.begin(), words.end(), [](const std::string& word) { return word == "-appes" || word == "-APPES"; },
        "--appes");
    if (command.dropForeignWords != nullptr) command.dropForeignWords(words);
    std::reverse(words.begin(), words.end());
    try {
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        std::cout << parser.help() << (named == all.end() ? commandList() : "");
        return 0;
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return parser.exit(error);
        const bool lacksDashes = takesCommand && error.get_name() == "ExtrasError";
        std::cerr << parser.get_name() << ": "
                  << (lacksDashes ? "your program and its arguments must come after --" : error.what())
                  << "\nTry: " << parser.get_name() << " --help\n";
        return command.badCall;
    }
    return runCommand(command, argumentsOf(parser, command, afterDashes), argv);
}

} // namespace dominoscope::app
