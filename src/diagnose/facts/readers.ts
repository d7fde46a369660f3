/** What a log gives away: each reader is a fact, where it shows, and how to spell it. Every repeat is bounded. */
import type { FactName, FactValue } from '../../knowledge/facts.ts';

type Reader = [
  fact: FactName,
  clues: string,
  pattern: RegExp,
  value?: FactValue | ((captured: string) => FactValue),
];

const lowerCase = (captured: string) => captured.toLowerCase();
const isTrue = (captured: string) => captured.toLowerCase() === 'true';

/**
 * The first reader that matches gives the fact. Without a value, it is the first group. Every match holds one of the
 * clues, which are in lower case, so a log with none of them is spared compiling the pattern.
 */
export const READERS: Reader[] = [
  ['os.wsl', 'wsl', /microsoft-standard-WSL|\/usr\/lib\/wsl\//, true],
  [
    'os.family',
    'windows|winerror|lnk',
    /^OS: {1,30}(?:Microsoft )?Windows|\[WinError \d|\bLNK\d{4}\b/m,
    'windows',
  ],
  [
    'os.family',
    'wsl|-linux-gnu|.so|/usr/|/opt/intel/',
    /microsoft-standard-WSL|-linux-gnu\b|\.so(?:\.\d|:)|\/usr\/(?:bin|lib|include)|\/opt\/intel\//,
    'linux',
  ],
  [
    'os.family',
    'program files|users|windows|.dll',
    /\b[A-Z]:[\\/](?:Program Files|Users|Windows)\b|\.dll\b/,
    'windows',
  ],
  [
    'os.distro',
    'os: |pretty_name|description:',
    /^(?:OS: {1,30}|PRETTY_NAME="|Description:\s)(Ubuntu|Debian|Fedora|Arch)\b/m,
    lowerCase,
  ],
  [
    'os.distro',
    'os: |pretty_name',
    /^(?:OS: {1,30}|PRETTY_NAME=")(?:Red Hat|Rocky|AlmaLinux|CentOS)/m,
    'rhel',
  ],
  [
    'os.version',
    'os: |pretty_name|description:',
    /^(?:OS: {1,30}|PRETTY_NAME="|Description:\s)(?:Ubuntu|(?:Debian GNU\/|Fedora )Linux) (\d\d(?:\.\d\d)?)/m,
  ],
  ['os.kernel', 'linux', /\bLinux(?:-| version | [\w.-]{1,64} )(\d\.\d{1,2}\.\d{1,3})[-+.]/],
  ['os.glibc', 'glibc', /\bglibc-?(2\.\d\d)\b/],

  [
    'gpu.name',
    'intel(r) ',
    /(Intel\(R\) (?:Arc\(TM\)|Iris\(R\)|UHD|HD|Data Center GPU)(?: (?!OpenCL)[A-Z][\w()]{0,12}| \d{3,4}\w?){1,4})/,
  ],
  ['gpu.pciId', 'graphics [0x', /Intel\(R\) Graphics \[0x([0-9a-f]{4})\]/i, lowerCase],
  ['gpu.pciId', '[8086:', /(?:VGA compatible|Display|3D) controller.{1,120}\[8086:([0-9a-f]{4})\]/],
  ['gpu.kernelDriver', 'driver in use', /Kernel driver in use: (i915|xe)\b/],
  ['gpu.smallBar', 'bar ', /Small BAR detected|Resizable BAR not detected/i, true],
  ['gpu.renderNode', 'renderd', /renderD\d{3}.{0,60}(?:Permission denied|EACCES)/, 'denied'],
  [
    'driver.version',
    'neo |opencl|driver version',
    /(?:NEO {1,2}\[|intel[-_]opencl(?:-icd)?:?\s{1,40}|Driver Version {2,40})(\d\d\.\d\d\.\d{5})/,
  ],

  ['compiler.version', 'dpc++', /DPC\+\+(?:\/C\+\+)? Compiler.{0,70}?\b(20\d\d\.\d(?:\.\d)?)/],
  ['compiler.version', 'intelllvm', /\bIntelLLVM (20\d\d\.\d(?:\.\d)?)/],
  [
    'compiler.version',
    'compiler/20|compiler\\20',
    /compiler[\\/](20\d\d\.\d(?:\.\d)?)[\\/](?:linux[\\/]|windows[\\/])?(?:bin|include)/,
  ],
  ['compiler.name', 'icpx: |icx-cl: |dpcpp: ', /^(icpx|icx-cl|dpcpp): (?:fatal )?(?:error|warning)/m],
  ['gcc.version', 'gcc version', /^GCC version:.{0,60} (\d{1,2}\.\d\.\d)\b/m],
  ['gcc.version', '/c++/|/gcc/', /\/(?:include\/c\+\+|lib\/gcc\/[\w-]{5,30})\/(\d{1,2}(?:\.\d){0,2})\//],
  [
    'runtime.wantedSoname',
    'libsycl.so',
    /libsycl\.so\.(\d{1,2})(?:: cannot open| => not found|,.{0,200} not found)/,
    Number,
  ],
  ['runtime.wantedSoname', '.dll', /\bsycl(\d{1,2})d?\.dll\b/i, Number],
  ['libstdcxx.tooOld', "' not found", /(?:GLIBCXX_3\.4|CXXABI_1\.3)\.\d\d' not found/, true],

  [
    'igc.version',
    'igc',
    /\b(?:igc-|libigc\.so\.|intel-igc-core(?:-2)?_|libigc[12] {1,40})(1\.0\.\d{4,5}(?:\.\d{1,2})?|2\.\d{1,3}\.\d{1,2})/,
  ],
  [
    'aot.device',
    'for device|device target',
    /(?:HW Info for device|determine device target:) ([\w.-]{1,40}\w)/,
  ],
  ['aot.device', '-device', /[\s"']-device\\? ([a-z0-9][\w.-]{1,40})(?=\\?[\s"']|$)/m],
  ['ocloc.onPath', 'ocloc', /ocloc tool could not be found|ocloc: (?:command )?not found/, false],

  [
    'env.deviceSelector',
    '_selector',
    /ONEAPI_DEVICE_SELECTOR(?:=\S| environment variable, which is set)/,
    true,
  ],
  ['env.deviceFilter', '_filter', /SYCL_DEVICE_FILTER(?:=\S| environment variable, which is set)/, true],
  ['env.affinityMask', 'affinity_mask', /ZE_AFFINITY_MASK=\d/, true],
  ['env.persistentCache', 'cache_persistent', /SYCL_CACHE_PERSISTENT=1/, true],
  ['env.oneapi', 'environment initialized', /:: oneAPI environment initialized ::/, true],
  [
    'env.conda',
    'conda|forge|mamba',
    /(?:conda\d?|(?:mini|mamba)forge\d?|micromamba)[\\/](?:envs|lib)[\\/]/i,
    true,
  ],

  ['python.version', 'python', /(?:^Python version: {1,30}|\/lib\/python)(3\.\d{1,2})\b/m],
  ['torch.version', 'torch', /(?:^PyTorch version: {1,30}|\btorch(?:==|-| {2,40}))(\d\.\d{1,2}\.\d)/im],
  [
    'torch.build',
    'torch',
    /(?:^PyTorch version: {1,30}|\btorch(?:==|-| {2,40}))\d[\w.]{3,30}\+(xpu|cpu|rocm)/im,
    lowerCase,
  ],
  [
    'torch.build',
    'torch',
    /(?:^PyTorch version: {1,30}|\btorch(?:==|-| {2,40}))\d[\w.]{3,30}\+cu\d/im,
    'cuda',
  ],
  ['torch.xpuAvailable', 'xpu available', /Is XPU available: {1,30}(True|False)/, isTrue],
  [
    'ipex.version',
    'ipex|pytorch',
    /(?:^IPEX version: {1,30}|intel[-_]extension[-_]for[-_]pytorch(?:==|-| {1,40}))(\d\.\d{1,2}\.\d{1,3})/m,
  ],
  ['dpctl.version', 'dpctl', /\bdpctl(?:==|-| {2,40})(\d\.\d{1,2}\.\d)/],

  ['error.library', 'shared object', /[\s/](lib[\w.+-]{1,60}): cannot open shared object/],
  ['error.symbol', 'undefined ', /undefined (?:symbol: |reference to [`'])(\w{1,200})(?:[\s',]|\(\)|$)/i],
];
