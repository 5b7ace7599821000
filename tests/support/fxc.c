// For Windows: compiles HLSL as `fxc /WX /Ges` does, with the compiler in the DLL that it is given.
#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

typedef HRESULT WINAPI CompileFromFile(const WCHAR *file, const D3D_SHADER_MACRO *defines,
                                       ID3DInclude *include, const char *entry, const char *target,
                                       UINT flags, UINT effect_flags, ID3DBlob **code,
                                       ID3DBlob **messages);

int main(int argc, char **argv) {
    HMODULE library = argc == 5 ? LoadLibraryA(argv[1]) : NULL;
    if (!library) {
        fputs("usage: fxc COMPILER.dll FILE.hlsl ENTRY TARGET\n", stderr);
        return 2;
    }
    CompileFromFile *compile = (CompileFromFile *)GetProcAddress(library, "D3DCompileFromFile");
    WCHAR file[MAX_PATH];
    mbstowcs(file, argv[2], MAX_PATH);

    const UINT flags = D3DCOMPILE_WARNINGS_ARE_ERRORS | D3DCOMPILE_ENABLE_STRICTNESS;
    ID3DInclude *beside_the_file = D3D_COMPILE_STANDARD_FILE_INCLUDE;
    ID3DBlob *code = NULL, *messages = NULL;
    HRESULT result =
        compile(file, NULL, beside_the_file, argv[3], argv[4], flags, 0, &code, &messages);
    if (messages)
        fputs(ID3D10Blob_GetBufferPointer(messages), stderr);
    return FAILED(result);
}
