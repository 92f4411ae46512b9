# Builds the translations into tilecade_app. The target update_translations brings the .ts files up to date.

# The names, hints and signs of the built-in levels, in a form that lupdate reads.
file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packs})
set(level_texts "")
foreach(pack IN LISTS packs)
    file(READ ${pack} json)
    string(JSON count LENGTH "${json}")
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
        foreach(key name hint)
            string(JSON text ERROR_VARIABLE missing GET "${json}" ${index} ${key})
            if(NOT missing)
                string(APPEND level_texts "QT_TRANSLATE_NOOP(\"Levels\", R\"(${text})\")\n")
            endif()
        endforeach()
        string(JSON signs ERROR_VARIABLE missing LENGTH "${json}" ${index} signs)
        if(NOT missing)
            math(EXPR last_sign "${signs} - 1")
            foreach(sign RANGE ${last_sign})
                string(JSON text GET "${json}" ${index} signs ${sign} text)
                string(APPEND level_texts "QT_TRANSLATE_NOOP(\"Levels\", R\"(${text})\")\n")
            endforeach()
        endif()
    endforeach()
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/level_texts.cpp CONTENT "${level_texts}" @ONLY)

set(folders ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/app)
list(TRANSFORM folders PREPEND -I OUTPUT_VARIABLE include_options)
# The test for untranslated texts runs lupdate with these too.
set(TILECADE_LUPDATE_ARGUMENTS -silent -no-obsolete -locations none -extensions cpp,h
    ${include_options} ${folders} ${PROJECT_BINARY_DIR}/level_texts.cpp)
list(JOIN TILECADE_LUPDATE_ARGUMENTS "\n" lines)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lupdate_arguments.txt CONTENT "${lines}" @ONLY)

set(english ${CMAKE_CURRENT_LIST_DIR}/tilecade_en.ts)
set(others ru fr pt_BR)
list(TRANSFORM others REPLACE .+ ${CMAKE_CURRENT_LIST_DIR}/tilecade_\\0.ts)
# English needs a translation for its plural forms alone.
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${TILECADE_LUPDATE_ARGUMENTS} -pluralonly -ts ${english}
    COMMAND Qt6::lupdate ${TILECADE_LUPDATE_ARGUMENTS} -ts ${others}
    VERBATIM)
qt_add_lrelease(tilecade_app TS_FILES ${english} ${others} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
tilecade_add_resources(tilecade_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
