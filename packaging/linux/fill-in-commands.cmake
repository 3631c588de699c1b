# Makes featherlock.1 and completion.bash in FOLDER from their templates and PROGRAM's own table of
# commands. PROJECT_VERSION is for the manual page.
function(fill_in name option)
    execute_process(COMMAND ${PROGRAM} ${option} OUTPUT_VARIABLE COMMANDS
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name} ${FOLDER}/${name} @ONLY)
    file(TOUCH ${FOLDER}/${name})
endfunction()

fill_in(featherlock.1 --commands-for-manual)
fill_in(completion.bash --commands-for-completion)
